find_package(Jolt REQUIRED)

# The package's own definitions describe another configuration than the one that its library was built in.
set(jolt_definitions JPH_SHARED_LIBRARY JPH_NO_DEBUG JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM
    JPH_USE_AVX2 JPH_USE_AVX JPH_USE_SSE4_1 JPH_USE_SSE4_2 JPH_USE_LZCNT JPH_USE_TZCNT JPH_USE_F16C)
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${jolt_definitions}")

carmine_module(physics PUBLIC carmine_world PRIVATE Jolt::Jolt Threads::Threads)

# The baseline of `bin/bench physics`.
add_executable(bare_jolt EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/native/bare_jolt.cpp)
target_link_libraries(bare_jolt PRIVATE carmine_core Jolt::Jolt Threads::Threads)
