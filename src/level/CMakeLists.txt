carmine_module(level PUBLIC carmine_assets)
