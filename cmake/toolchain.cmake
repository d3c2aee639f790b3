set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers that leave members at their defaults are the house style.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CARMINE_WERROR AND NOT CARMINE_FUZZ)
    add_compile_options(-Werror)
endif()

if(CARMINE_SANITIZE OR CARMINE_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g1 -DNDEBUG")
    # Jolt exports no type information, which the vptr check needs.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(CARMINE_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -DNDEBUG")
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Qt asks for this flag later and CMake remembers, so without it here the second configuration would rebuild everything.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
