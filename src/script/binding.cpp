#include "script/binding.h"

#include <new>

#include "core/text.h"
#include "script/protect.h"

namespace carmine {

using ruby::protect;
using ruby::raw;

namespace {

Value new_exception(VALUE klass, const std::string& message) {
    const Value text = to_ruby(message);
    return protect([&] { return rb_exc_new_str(klass, raw(text)); });
}

std::string with_location(const Error& error) {
    const Location& where = error.where();
    if (where.file.empty()) {
        return error.what();
    }
    return concat(where.file, where.line > 0 ? concat(":", where.line) : "", ": ", error.what());
}

Value translate_current_exception() {
    try {
        throw;
    } catch (const TypeError& error) {
        return new_exception(rb_eTypeError, with_location(error));
    } catch (const ArgumentError& error) {
        return new_exception(rb_eArgError, with_location(error));
    } catch (const Error& error) {
        return new_exception(raw(ruby::constant("Error")), with_location(error));
    } catch (const std::bad_alloc&) {
        return new_exception(rb_eNoMemError, "the engine ran out of memory");
    } catch (const std::exception& error) {
        return new_exception(rb_eRuntimeError, error.what());
    }
}

} // namespace

detail::Escape detail::current_escape() noexcept {
    try {
        return {translate_current_exception(), 0};
    } catch (const RubyJump& jump) {
        return {ruby::nil(), jump.tag};
    } catch (...) {
        return {ruby::nil(), 0};
    }
}

void detail::escape(Escape escape) {
    if (escape.tag != 0) {
        rb_jump_tag(escape.tag);
    }
    if (ruby::is_nil(escape.exception)) {
        rb_memerror();
    }
    rb_exc_raise(raw(escape.exception));
}

void Binder::add(Entry entry, AnyFunction function, int arity) {
    functions_.push_back(entry);
    if (!native_) {
        return;
    }
    // The parentheses avoid Ruby's macro, which needs to know the arity when it is compiled.
    protect([&] {
        (::rb_define_singleton_method)(raw(*native_), entry.name, reinterpret_cast<VALUE (*)(ANYARGS)>(function),
                                       arity);
        return Qnil;
    });
}

} // namespace carmine
