#pragma once

#include <cstdint>

namespace carmine {

class World;

/// A hash of every object's labels, parent, pose and looks, in the order of creation. It fits a small Ruby Integer.
/// Recordings hold it, so a change to what is hashed, or how, makes all of them differ.
std::int64_t checksum_of(const World& world);

} // namespace carmine
