carmine_module(runtime PUBLIC carmine_script)
