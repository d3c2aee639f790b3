#pragma once

namespace carmine::os {

/// Makes Ctrl-C, SIGTERM and SIGHUP give the process a moment to quit in order, and then end it whatever it is doing.
/// Call it after Ruby has started, which sets handlers of its own.
void listen_for_termination();
bool termination_requested();
/// Ends the process by the signal that was received, if any, so that its parent sees why.
void finish_termination();

} // namespace carmine::os
