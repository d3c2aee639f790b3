carmine_module(link PUBLIC carmine_assets carmine_draw)
