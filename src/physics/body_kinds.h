#pragma once

#include "world/properties.h"

namespace carmine::sim {

inline bool is_dynamic(BodyKind kind) { return kind == BodyKind::Dynamic || kind == BodyKind::Vehicle; }

/// Whether the simulation moves the object, rather than the other way round.
inline bool is_simulated(BodyKind kind) { return is_dynamic(kind) || kind == BodyKind::Character; }

} // namespace carmine::sim
