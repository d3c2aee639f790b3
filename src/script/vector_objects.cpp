#include "script/vector_objects.h"

#include <algorithm>

#include "script/flonum.h"
#include "script/protect.h"

namespace carmine::vector_objects {

using ruby::raw;

namespace {

constexpr VALUE kShape = ~VALUE{0} << 32U;

/// The shape of a vector before its variables are set, and after. Both change if Ruby comes to make vectors larger.
VALUE blank_shape = 1;
VALUE full_shape = 1;

VALUE shape_of(VALUE object) { return RBASIC(object)->flags & kShape; }

} // namespace

Value klass() {
    static const Value kClass = ruby::pin(ruby::constant("Vector3"));
    return kClass;
}

Value allocate() {
    const VALUE vector = rb_obj_alloc(raw(klass()));
    if (shape_of(vector) == blank_shape) {
        std::fill_n(ROBJECT_FIELDS(vector), 3, flonum::kZero);
        RBASIC(vector)->flags ^= blank_shape ^ full_shape;
        return Value{vector};
    }
    const VALUE before = shape_of(vector);
    for (const char* axis : {"@x", "@y", "@z"}) {
        rb_ivar_set(vector, rb_intern(axis), flonum::kZero);
    }
    blank_shape = before;
    full_shape = shape_of(vector);
    return Value{vector};
}

const Value* axes_of(Value value) {
    const VALUE object = raw(value);
    const bool usual =
        !RB_SPECIAL_CONST_P(object) && RBASIC_CLASS(object) == raw(klass()) && shape_of(object) == full_shape;
    return usual ? reinterpret_cast<const Value*>(ROBJECT_FIELDS(object)) : nullptr;
}

} // namespace carmine::vector_objects
