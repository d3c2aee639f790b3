#pragma once

#include <entt/entity/storage.hpp>

#include "core/object_id.h"

namespace carmine {

/// A packed value for some of the world's objects: contains, get, emplace, remove and each, all constant time.
/// Whoever owns one removes an object's value before the world reuses its slot.
template <class Value>
using ObjectMap = entt::basic_storage<Value, ObjectId>;

} // namespace carmine
