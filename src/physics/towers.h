#pragma once

namespace carmine::sim {

struct Body;

/// Counts the storeys of the tower that a dynamic body tops, and asks the solver for as much effort as that needs.
/// With Jolt's usual effort a tall one sways further and further, and falls.
void steady_tower(Body& body);

} // namespace carmine::sim
