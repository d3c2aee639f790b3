#pragma once

#include "runtime/survive.h"
#include "script/global_lock.h"

namespace carmine {

/// Calls `wait` once, while the game's threads run. It must touch nothing that a script can, and be short, since
/// trap handlers wait for it. An exception that reaches the main thread meanwhile is reported.
template <class Wait>
void idle(Engine& engine, const Wait& wait) {
    for (bool begun = false; !begun;) {
        survive(engine, [&] {
            ruby::without_global_lock([&] {
                begun = true;
                wait();
            });
        });
    }
}

} // namespace carmine
