#pragma once

#include "jit/program.h"

namespace carmine::jit {

/// Removes the instructions whose results nothing needs, and sends jumps past the blocks that only jump on.
void simplify(Program& program);

} // namespace carmine::jit
