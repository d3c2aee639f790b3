#pragma once

#include <functional>

#include "jit/program.h"

namespace carmine::jit {

/// Removes the instructions whose results nothing needs, and the jumps and branches that it can.
void simplify(Program& program);

/// Sends jumps past the blocks that are idle up to a Jump of their own, and notes which blocks are still reached.
void thread_jumps(Program& program, const std::function<bool(const Instruction&)>& is_idle);

} // namespace carmine::jit
