#pragma once

/// Ctrl-C, SIGTERM and SIGHUP give a game a moment to quit in order, and then end it whatever it is doing.
namespace carmine::termination {

/// Call after Ruby has started, which sets handlers of its own.
void listen();
bool requested();
/// The status that a script gave to `exit` or `abort`, or 0. It outlives the engine, for the sake of `at_exit` blocks.
int script_status();
void set_script_status(int status);
/// Ends the process by the signal that was received, if any, so that its parent sees why.
void finish();

} // namespace carmine::termination
