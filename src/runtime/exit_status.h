#pragma once

namespace carmine {

/// The status that a script gave to `exit` or `abort`, or 0. It outlives the engine, for the sake of `at_exit` blocks.
inline int script_exit_status = 0;

} // namespace carmine
