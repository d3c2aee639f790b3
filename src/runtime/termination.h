#pragma once

/// Ctrl-C, SIGTERM and SIGHUP give a game a moment to quit in order, and then end it whatever it is doing.
namespace carmine::termination {

/// Call after Ruby has started, which sets handlers of its own.
void listen();
bool requested();
/// Ends the process by the signal that was received, if any, so that its parent sees why.
void finish();

} // namespace carmine::termination
