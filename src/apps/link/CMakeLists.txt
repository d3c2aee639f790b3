carmine_module(link PUBLIC carmine_level carmine_draw)
