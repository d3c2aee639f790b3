find_package(EnTT REQUIRED)

carmine_module(world PUBLIC carmine_core EnTT::EnTT)
