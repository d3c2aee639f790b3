#pragma once

#include <span>
#include <vector>

#include "jit/program.h"

namespace carmine::jit {

/// Where a variable lives. Positions count instructions, in the order of the blocks.
struct Home {
    int first = kNone;
    int last = kNone;
    /// The register that it has from first to last, or kNone if it stays in memory.
    int reg = kNone;
    /// The variable that it is first moved from. In that one's register, the move is free.
    int partner = kNone;

    bool lives_across(int position) const { return first < position && position < last; }
};

/// Linear scan. The registers of each kind are taken in the order given. Constants and the frame get none.
std::vector<Home> allocate_registers(const Program& program, std::span<const int> integers,
                                     std::span<const int> floats);

} // namespace carmine::jit
