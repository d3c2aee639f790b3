#include "script/value.h"

#include "core/text.h"
#include "script/protect.h"

#include <ruby/encoding.h>

namespace carmine::ruby {

Value nil() { return Value{Qnil}; }

bool is_nil(Value value) { return NIL_P(raw(value)); }

std::string describe(Value value) {
    switch (rb_type(raw(value))) {
    case T_NIL: return "nil";
    case T_TRUE: return "true";
    case T_FALSE: return "false";
    case T_FIXNUM: return concat(FIX2LONG(raw(value)));
    case T_FLOAT: return concat(RFLOAT_VALUE(raw(value)));
    case T_STRING: return quote(text_of(value));
    case T_SYMBOL: return concat(":", printable(text_of(value)));
    case T_ARRAY: return concat("an Array of ", length(value));
    case T_CLASS: return concat("the class ", text_of(protect([&] { return rb_class_path(raw(value)); })));
    default: break;
    }
    std::string_view name = text_of(protect([&] { return rb_class_path(rb_obj_class(raw(value))); }));
    constexpr std::string_view kNamespace = "Carmine::";
    name.remove_prefix(name.starts_with(kNamespace) ? kNamespace.size() : 0);
    return concat(name.find_first_of("AEIO") == 0 ? "an " : "a ", name);
}

void refuse(std::string_view expected, Value value) {
    throw TypeError(concat("expected ", expected, ", not ", describe(value)));
}

Value pin(Value value) {
    rb_gc_register_mark_object(raw(value));
    return value;
}

Value constant(const char* name) {
    return protect([&] { return rb_const_get_at(rb_const_get(rb_cObject, rb_intern("Carmine")), rb_intern(name)); });
}

Value call(Value receiver, const char* method, std::initializer_list<Value> arguments) {
    return protect([&] {
        return rb_funcallv(raw(receiver), rb_intern(method), static_cast<int>(arguments.size()),
                           reinterpret_cast<const VALUE*>(arguments.begin()));
    });
}

Value instance_variable(Value object, const char* name) { return Value{rb_attr_get(raw(object), rb_intern(name))}; }

bool is_a(Value value, Value klass) { return RTEST(rb_obj_is_kind_of(raw(value), raw(klass))); }

Value new_array(std::size_t capacity) {
    return protect([&] { return rb_ary_new_capa(static_cast<long>(capacity)); });
}

void push(Value array, Value element) {
    protect([&] { return rb_ary_push(raw(array), raw(element)); });
}

std::size_t length(Value array) {
    if (!RB_TYPE_P(raw(array), T_ARRAY)) {
        refuse("an Array", array);
    }
    return static_cast<std::size_t>(RARRAY_LEN(raw(array)));
}

Value element(Value array, std::size_t index) { return Value{rb_ary_entry(raw(array), static_cast<long>(index))}; }

Value interned(std::string_view text) {
    return protect(
        [&] { return rb_enc_interned_str(text.data(), static_cast<long>(text.size()), rb_utf8_encoding()); });
}

Value symbol(std::string_view name) {
    const Value text = interned(name);
    return protect([&] { return rb_str_intern(raw(text)); });
}

std::string_view text_of(Value value) {
    const VALUE text = SYMBOL_P(raw(value)) ? rb_sym2str(raw(value)) : raw(value);
    if (!RB_TYPE_P(text, T_STRING)) {
        refuse("a String or a Symbol", value);
    }
    return {RSTRING_PTR(text), static_cast<std::size_t>(RSTRING_LEN(text))};
}

} // namespace carmine::ruby
