#include "script/global_lock.h"

#include <exception>

#include "script/protect.h"

#include <ruby/thread.h>

namespace carmine::ruby {

void without_global_lock(const std::function<void()>& work) {
    struct Call {
        const std::function<void()>& work;
        std::exception_ptr failure;
    } call{.work = work};
    const auto run = [](void* closure) -> void* {
        Call& own = *static_cast<Call*>(closure);
        try {
            own.work();
        } catch (...) {
            own.failure = std::current_exception();
        }
        return nullptr;
    };
    protect([&] {
        rb_thread_call_without_gvl(run, &call, nullptr, nullptr);
        return Qnil;
    });
    if (call.failure) {
        std::rethrow_exception(call.failure);
    }
}

} // namespace carmine::ruby
