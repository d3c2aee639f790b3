#pragma once

#include <ruby.h>

#include "script/value.h"

/// For the few files that use Ruby's C interface directly.
namespace carmine::ruby {

inline VALUE raw(Value value) { return static_cast<VALUE>(value); }

/// Runs `body`, which gives a VALUE and holds nothing with a destructor, and turns a longjmp out of it into RubyJump.
template <class Body>
Value protect(const Body& body) {
    int tag = 0;
    const VALUE result = rb_protect([](VALUE closure) -> VALUE { return (*reinterpret_cast<const Body*>(closure))(); },
                                    reinterpret_cast<VALUE>(&body), &tag);
    if (tag != 0) {
        throw RubyJump{tag};
    }
    return Value{result};
}

} // namespace carmine::ruby
