carmine_module(animation PUBLIC carmine_world)
