find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(carmine ${sources})
target_link_libraries(carmine PRIVATE carmine_runtime carmine_backends CLI11::CLI11)
set_source_files_properties(cli/arguments.cpp PROPERTIES
    COMPILE_DEFINITIONS CARMINE_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0) # CLI11 is slow to optimise, and runs once

carmine_share(templates/arcade ${PROJECT_SOURCE_DIR}/examples/arcade)
carmine_share(templates/empty ${PROJECT_SOURCE_DIR}/templates/empty)
carmine_share(templates/platformer ${PROJECT_SOURCE_DIR}/examples/platformer)
