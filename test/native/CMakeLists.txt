find_package(GTest REQUIRED)

carmine_share(fixtures ${PROJECT_SOURCE_DIR}/test/fixtures)
add_custom_target(native_tests)

# One program per folder, linked with the module of the same name.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder ${folders})
    if(TARGET carmine_${folder})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        add_executable(${folder}_test EXCLUDE_FROM_ALL ${sources})
        target_include_directories(${folder}_test PRIVATE .)
        # Tests spend far longer compiling than running.
        target_compile_options(${folder}_test PRIVATE -O0)
        target_link_libraries(${folder}_test PRIVATE carmine_${folder} GTest::gtest_main)
        add_dependencies(native_tests ${folder}_test)
    endif()
endforeach()

# QTest sends the editor's tests their mouse and key events.
find_package(Qt6 REQUIRED COMPONENTS Test)
target_link_libraries(editor_test PRIVATE Qt6::Test)
get_target_property(headers carmine_editor PRECOMPILE_HEADERS)
carmine_precompile(editor_test ${headers} <gtest/gtest.h> <QTest>)
