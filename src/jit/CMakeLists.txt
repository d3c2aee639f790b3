find_path(XBYAK_INCLUDE_DIR xbyak/xbyak.h REQUIRED)

carmine_module(jit PUBLIC carmine_core)
target_include_directories(carmine_jit SYSTEM PRIVATE ${XBYAK_INCLUDE_DIR})
