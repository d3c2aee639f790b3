#pragma once

#include "core/diagnostics.h"
#include "core/text.h"
#include "runtime/engine.h"

namespace carmine {

/// An exception can reach the engine's own Ruby from a game's threads and trap handlers. The game goes on.
template <class Step>
void survive(Engine& engine, const Step& step) {
    try {
        step();
    } catch (const RubyJump&) {
        engine.services().diagnostics.error({}, concat("a frame was cut short by ", RubyVm::take_exception()));
    }
}

} // namespace carmine
