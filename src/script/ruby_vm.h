#pragma once

#include <string>

#include "script/binding.h"

namespace carmine {

/// The embedded CRuby. A process can make only one, on its main thread.
class RubyVm {
public:
    /// Starts Ruby with YJIT, and binds every module to `services`.
    explicit RubyVm(Services& services);
    /// Runs the game's at_exit blocks and closes its files.
    ~RubyVm();
    RubyVm(const RubyVm&) = delete;
    RubyVm& operator=(const RubyVm&) = delete;

    Binder& native() { return native_; }
    /// Loads the engine's Ruby half, once everything is bound. Throws RubyJump.
    void load_library();

    /// Calls a method of Carmine::Phases. Throws RubyJump.
    template <class... Arguments>
    Value run(const char* phase, const Arguments&... arguments) {
        return ruby::call(phases_, phase, {to_ruby(arguments)...});
    }

    /// Describes and clears the exception behind a RubyJump that no Ruby frame is left to take.
    static std::string take_exception();

private:
    Binder native_;
    Value phases_;
};

} // namespace carmine
