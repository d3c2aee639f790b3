find_package(SDL3 REQUIRED)

# OpenGL's functions are loaded at run time, so that a game without a picture needs no graphics driver.
carmine_module(backends PUBLIC carmine_draw $<TARGET_NAME_IF_EXISTS:carmine_input> PRIVATE SDL3::SDL3)
carmine_share(shaders ${CMAKE_CURRENT_SOURCE_DIR}/opengl/shaders)
