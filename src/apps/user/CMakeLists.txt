carmine_module(user PUBLIC carmine_level)
