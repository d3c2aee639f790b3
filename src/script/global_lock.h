#pragma once

#include <functional>

namespace carmine::ruby {

/// Lets the game's other threads run during `work`, which must touch neither Ruby nor anything that a script can.
/// Ruby serves its interrupts before and after, so this can throw RubyJump with the work done or not begun.
void without_global_lock(const std::function<void()>& work);

} // namespace carmine::ruby
