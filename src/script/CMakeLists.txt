pkg_check_modules(RUBY REQUIRED ruby-4.0)
find_library(RUBY_LIBRARY ruby REQUIRED)

carmine_module(script
    PUBLIC carmine_level carmine_input carmine_net carmine_scene
    PRIVATE carmine_jit ${RUBY_LIBRARY})
target_include_directories(carmine_script SYSTEM PRIVATE ${RUBY_INCLUDE_DIRS})

carmine_share(lib ${PROJECT_SOURCE_DIR}/lib)

find_program(RUBY_PROGRAM ruby REQUIRED)
file(GLOB_RECURSE ruby_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/*.rb)
set(precompiled ${PROJECT_BINARY_DIR}/share/carmine/precompiled)
add_custom_command(OUTPUT ${precompiled}
    COMMAND ${RUBY_PROGRAM} --disable-gems --disable-rubyopt -EUTF-8 ${PROJECT_SOURCE_DIR}/tools/precompile.rb
        ${precompiled}
    DEPENDS ${ruby_files} ${PROJECT_SOURCE_DIR}/tools/precompile.rb
    COMMENT "Compiling the engine's Ruby"
    VERBATIM)
add_custom_target(precompiled_ruby DEPENDS ${precompiled})
add_dependencies(carmine_script precompiled_ruby)
