carmine_module(arcade PUBLIC carmine_world)
