#pragma once

namespace carmine::os {

/// A process has one libstdc++ and one libgcc_s, and the graphics driver needs them as new as the system's. Where the
/// system's are newer than the program's own, this starts the program again with them. Call it early in main.
void use_newest_cxx_runtime(char** words);

} // namespace carmine::os
