# What a built game's players start.
add_executable(carmine-player main.cpp)
target_link_libraries(carmine-player PRIVATE carmine_cli)
target_link_options(carmine-player PRIVATE LINKER:--gc-sections)
