find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdutf REQUIRED)

carmine_module(core PUBLIC glm::glm-header-only nlohmann_json::nlohmann_json Threads::Threads PRIVATE simdutf::simdutf)
