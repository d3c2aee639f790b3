# shellcheck shell=bash disable=SC2154 # tools/environment.sh sets $root, $cache and $prefix
# Configures and builds with CMake and Ninja. Prints to stderr, and only when there is work to do.

# Configures afresh when the clone has moved or its environment has been replaced.
configure() {
    local folder=$1 compiler=$2
    shift 2
    # Paths relative to the clone let every clone share one compiler cache.
    local launcher="$prefix/bin/ccache;cache_dir=$cache/ccache;base_dir=$root;hash_dir=false"
    local options=(
        -S "$root" -B "$folder" -G Ninja
        -DCMAKE_BUILD_TYPE=Release
        -DCMAKE_PREFIX_PATH="$prefix"
        -DCMAKE_CXX_COMPILER="$prefix/bin/$compiler"
        -DCMAKE_CXX_COMPILER_LAUNCHER="$launcher;sloppiness=pch_defines,time_macros;pch_external_checksum=true"
        -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
        "$@"
    )
    local stamp=$folder/configured-with log=$folder/configure.log
    [[ -f $folder/build.ninja && $stamp -nt $prefix/.complete && $(<"$stamp") == "${options[*]}" ]] && return

    say "configuring $folder"
    rm -f -- "$stamp"
    if ! cmake --fresh "${options[@]}" >"$log" 2>&1; then
        cat -- "$log" >&2
        die "CMake could not configure the build (see above)"
    fi
    printf '%s\n' "${options[*]}" >"$stamp"
}

# Hides what Ninja says on every run. On a terminal, each progress line replaces the last.
show_progress() {
    local line erase=
    while IFS= read -r line; do
        case $line in
            *"Re-checking globbed directories"* | "ninja: no work to do." | "ninja: Entering directory"*) continue ;;
        esac
        if [[ -t 2 && $line == \[[0-9]*/*\]\ * ]]; then
            printf '%s%.78s' "$erase" "$line"
            erase=$'\r\e[K'
        else
            printf '%s%s\n' "$erase" "$line"
            erase=
        fi
    done >&2
    printf '%s' "$erase" >&2
}

configure_and_build() {
    local folder=$1 compiler=$2 option=$3
    shift 3
    activate_environment
    configure "$folder" "$compiler" "$option"
    ninja -C "$folder" -j "${CARMINE_JOBS:-$(nproc)}" -- "$@" 2>&1 </dev/null | show_progress
    ((PIPESTATUS[0] == 0)) || die "the build failed (see above)"
}

# build [--sanitize | --fuzz] [TARGET...]: leaves the caller's variables as they were.
build() {
    local folder=$root/build compiler=g++ option=-DCARMINE_SANITIZE=OFF
    if [[ ${1:-} == --sanitize ]]; then
        folder=$root/build-sanitize option=-DCARMINE_SANITIZE=ON
        shift
    elif [[ ${1:-} == --fuzz ]]; then
        folder=$root/build-fuzz compiler=clang++ option=-DCARMINE_FUZZ=ON
        shift
    fi
    [[ -d $folder ]] || mkdir -p -- "$folder" || die "cannot create $folder"
    with_lock "$folder/lock" "build in $folder" \
        configure_and_build "$folder" "$compiler" "$option" "$@" || exit 2
}
