# Installs the engine with its own Ruby and libraries. They go in a folder of their own, where no other program will
# take them for the system's.
carmine_share(LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
carmine_share(docs ${PROJECT_SOURCE_DIR}/docs)
# The manual links to these two.
carmine_share(deploy ${PROJECT_SOURCE_DIR}/deploy)
carmine_share(examples ${PROJECT_SOURCE_DIR}/examples)
carmine_share(sig ${PROJECT_SOURCE_DIR}/sig)

# `runtimes` is what `carmine build` copies, and `programs` is all that is installed.
add_custom_target(runtimes)
add_custom_target(programs)
add_dependencies(programs carmine runtimes)
add_dependencies(runtimes carmine-player)
if(TARGET carmine-server)
    add_dependencies(runtimes carmine-server)
endif()
if(TARGET carmine-editor)
    add_dependencies(programs carmine-editor)
endif()

install(CODE "
    set(ruby [==[${RUBY_PROGRAM}]==])
    set(engine [==[${PROJECT_BINARY_DIR}]==])")
install(CODE [[
    if(NOT EXISTS "${engine}/bin/carmine" OR NOT EXISTS "${engine}/bin/carmine-player")
        message(FATAL_ERROR "Build the engine first, with bin/build.")
    endif()
    set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
    message(STATUS "Installing: ${prefix}/lib/carmine")
    execute_process(
        COMMAND "${ruby}" --disable-gems --disable-rubyopt "${engine}/share/carmine/lib/carmine/shipping/main.rb"
                engine "${engine}" "${prefix}/lib/carmine"
        COMMAND_ERROR_IS_FATAL ANY)
    message(STATUS "Installing: ${prefix}/bin/carmine")
    file(MAKE_DIRECTORY "${prefix}/bin")
    file(CREATE_LINK ../lib/carmine/bin/carmine "${prefix}/bin/carmine" SYMBOLIC)
]])
