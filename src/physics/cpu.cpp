#include "physics/cpu.h"

namespace carmine {

bool cpu_can_run_physics() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt") &&
           __builtin_cpu_supports("lzcnt") && __builtin_cpu_supports("f16c");
}

} // namespace carmine
