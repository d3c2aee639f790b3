pkg_check_modules(RUBY REQUIRED ruby-4.0)
find_library(RUBY_LIBRARY ruby REQUIRED)

carmine_module(script
    PUBLIC carmine_assets carmine_physics carmine_animation carmine_arcade carmine_audio carmine_input carmine_draw
        carmine_net
    PRIVATE ${RUBY_LIBRARY})
target_include_directories(carmine_script SYSTEM PRIVATE ${RUBY_INCLUDE_DIRS})

carmine_share(lib ${PROJECT_SOURCE_DIR}/lib)
