#include <algorithm>

#include "script/binding.h"
#include "script/protect.h"

namespace carmine {

namespace {

/// Ruby's smallest object has room for this many instance variables. In a behaviour they are the engine's own.
constexpr int kEmbeddedVariables = 3;

/// Asks the processor for the behaviours that a loop will call after the next `count`, and for the transforms of those
/// next ones. With more behaviours than fit in its cache, each call would otherwise begin by waiting for memory.
void prefetch_behaviours(Services& /*game*/, Typed<"Array[untyped]"> list, int index, int count) noexcept {
    const VALUE* behaviours = RARRAY_CONST_PTR(ruby::raw(list));
    const long size = RARRAY_LEN(ruby::raw(list));
    for (long next = index + count; next < std::min<long>(index + (2L * count), size); ++next) {
        const auto* start = reinterpret_cast<const char*>(behaviours[next]);
        __builtin_prefetch(start);
        __builtin_prefetch(start + 63);
    }
    for (long next = index; next < std::min<long>(index + count, size); ++next) {
        if (RB_TYPE_P(behaviours[next], T_OBJECT)) {
            __builtin_prefetch(reinterpret_cast<const void*>(ROBJECT_FIELDS(behaviours[next])[kEmbeddedVariables - 1]));
        }
    }
}

} // namespace

void bind_hook_list(Binder& native) { native.define<prefetch_behaviours>("prefetch_behaviours"); }

} // namespace carmine
