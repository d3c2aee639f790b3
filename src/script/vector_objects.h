#pragma once

#include "script/value.h"

/// Makes and reads Vector3s without running Ruby code, which would take several times as long. Ruby keeps the list of
/// an object's variables, its shape, in the upper half of its flags, so one vector's shape serves for the next.
namespace carmine::vector_objects {

Value klass();
/// A Vector3 of zeros. Ruby may raise, so call it within ruby::protect, and after klass().
Value allocate();
/// The x, y and z of a Vector3 that is laid out as those from allocate() are, and null for any other value.
const Value* axes_of(Value value);

} // namespace carmine::vector_objects
