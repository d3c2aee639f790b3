# Makes the static library carmine_NAME of every .cpp file under the current folder.
# The arguments after NAME go to target_link_libraries.
function(carmine_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(carmine_${name} STATIC ${sources})
    target_include_directories(carmine_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(carmine_${name} ${ARGN})
endfunction()

# Puts SOURCE at share/carmine/NAME in the build folder, where engine_file() looks for it.
function(carmine_share name source)
    set(link ${PROJECT_BINARY_DIR}/share/carmine/${name})
    cmake_path(GET link PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${source} ${link} SYMBOLIC)
endfunction()

# Takes libraries' headers only. The compiled header differs from one build to the next, so ccache goes by the list
# instead, and every clone shares the target's objects.
function(carmine_precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN})
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum CONTENT "${CMAKE_PREFIX_PATH} ${ARGN}")
endfunction()
