#include "os/cpu.h"

#include <sched.h>

namespace carmine::os {

bool cpu_has_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt") &&
           __builtin_cpu_supports("lzcnt") && __builtin_cpu_supports("f16c");
}

int usable_cores() {
    cpu_set_t usable;
    return ::sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

} // namespace carmine::os
