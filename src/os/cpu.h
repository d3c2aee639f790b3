#pragma once

namespace carmine::os {

/// Whether this processor has AVX2 and the other instructions that Jolt is built with.
/// Ask before anything else runs: the linker may take any inline function from a file that was compiled for them.
bool cpu_has_avx2();

/// How many cores this process may run on, which can be fewer than the machine has.
int usable_cores();

} // namespace carmine::os
