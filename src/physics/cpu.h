#pragma once

namespace carmine {

/// Whether this processor has AVX2 and the other instructions that Jolt is built with.
/// Ask before anything else runs: the linker may take any inline function from a file that was compiled for them.
bool cpu_can_run_physics();

} // namespace carmine
