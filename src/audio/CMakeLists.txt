carmine_module(audio PUBLIC carmine_world)
