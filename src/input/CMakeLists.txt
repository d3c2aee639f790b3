carmine_module(input PUBLIC carmine_core)
