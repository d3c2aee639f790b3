#pragma once

#include "draw/canvas/canvas_items.h"
#include "script/signature.h"

namespace carmine {

/// A Ruby Image is an ImageRegion, so a binding may take or give one. A copy keeps the pixels alive.
template <>
ImageRegion Convert<ImageRegion>::from(Value value);
template <>
Value Convert<ImageRegion>::to(const ImageRegion& value);
template <>
struct Rbs<ImageRegion> : RbsOf<"Image"> {};

/// The region inside a Ruby Image, valid while that lives. Null for any other value.
const ImageRegion* image_region(Value value);

} // namespace carmine
