find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdutf REQUIRED)

carmine_module(core PUBLIC carmine_os glm::glm-header-only nlohmann_json::nlohmann_json PRIVATE simdutf::simdutf)
