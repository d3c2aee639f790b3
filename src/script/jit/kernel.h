#pragma once

#include <cstdint>
#include <vector>

#include "jit/machine_code.h"
#include "script/services.h"
#include "script/value.h"

namespace carmine {

/// The machine code of one hook or block, and how it has fared.
struct Kernel {
    /// The exit for a lack of fuel or of pooled objects, after which a call is tried once more.
    static constexpr int kShortage = 1;

    struct Exit {
        std::int64_t count = 0;
        /// The latest value that it was left for.
        Value culprit{};
    };

    Kernel(jit::Program program, std::vector<Value> objects, int exit_count)
        : code(std::move(program)), pinned(std::move(objects)), exits(exit_count) {}

    jit::MachineCode code;
    /// The objects whose addresses the code holds.
    std::vector<Value> pinned;
    /// The first counts the calls that ran to their end.
    std::vector<Exit> exits;
};

/// Takes the typed form as Jit::Code holds it, and gives a Ruby object that owns the Kernel. Throws Error.
Value assemble(Value variables, Value blocks, int exit_count);
Kernel& kernel_of(Value object);

/// How far a run of calls got, and how many of the items from there on Ruby must call.
struct Progress {
    int index;
    int for_ruby;
};

/// Calls the kernel of each behaviour's kind, from `index` until one has none or declines, or Ruby should have a turn.
/// `kernels` is an Array by kind, and `kinds` a String with a byte for each behaviour. Kind 0 is skipped.
Progress run_hooks(Services& game, Value kernels, Value behaviours, Value kinds, int index, int limit, double dt);
/// The same for one block. `environment` is an Array of its `self` and the variables that it uses.
Progress run_block(Services& game, Value kernel, Value items, int index, int limit, Value environment);

} // namespace carmine
