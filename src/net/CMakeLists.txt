find_package(OpenSSL 3.2 REQUIRED)

carmine_module(net PUBLIC carmine_world PRIVATE OpenSSL::SSL)
