#include "script/binding.h"
#include "script/jit/helpers.h"
#include "script/jit/kernel.h"
#include "script/protect.h"

/// How many calls of a method make YJIT compile it.
extern "C" std::uint64_t rb_yjit_call_threshold;

namespace carmine {

using ruby::raw;

namespace {

/// One Integer, so that a run of calls makes no garbage.
std::int64_t packed(Progress progress) { return (std::int64_t{progress.index} << 16U) | progress.for_ruby; }

auto symbols(Services& /*game*/) { return jit_symbols(); }

Value make_kernel(Services& /*game*/, Value variables, Value blocks, int exit_count) {
    return assemble(variables, blocks, exit_count);
}

std::int64_t hooks(Services& game, Value kernels, Value behaviours, Value kinds, int index, int limit, double dt) {
    return packed(run_hooks(game, kernels, behaviours, kinds, index, limit, dt));
}

std::int64_t block(Services& game, Value kernel, Value items, int index, int limit, Value environment) {
    return packed(run_block(game, kernel, items, index, limit, environment));
}

/// For each exit that was taken since the last call: its number, how often, and its culprit.
Typed<"Array[[Integer, Integer, untyped]]"> take_exits(Services& /*game*/, Value kernel) {
    const Value taken = ruby::new_array(0);
    std::vector<Kernel::Exit>& exits = kernel_of(kernel).exits;
    for (int number = 0; number < static_cast<int>(exits.size()); ++number) {
        if (exits[number].count > 0) {
            ruby::push(taken, to_ruby(std::tuple(number, exits[number].count, exits[number].culprit)));
            exits[number] = {};
        }
    }
    return taken;
}

/// Gives the threshold that YJIT had.
std::int64_t set_yjit_threshold(Services& /*game*/, std::int64_t calls) {
    return static_cast<std::int64_t>(std::exchange(rb_yjit_call_threshold, calls));
}

/// With its singleton class, if it has one.
Typed<"Class"> exact_class(Services& /*game*/, Value object) noexcept { return Value{CLASS_OF(raw(object))}; }

/// Nothing unless it is a plain object.
std::optional<std::int64_t> object_flags(Services& /*game*/, Value object) noexcept {
    return RB_TYPE_P(raw(object), T_OBJECT) ? std::optional<std::int64_t>(RBASIC(raw(object))->flags) : std::nullopt;
}

/// Where a plain object keeps a variable that it has. Ruby may keep a field of its own before it, so each likely place
/// is tried with a marker.
std::optional<int> field_index(Services& /*game*/, Value object, Value name, int earliest) {
    const ID id = rb_sym2id(raw(name));
    const VALUE marker = raw(ruby::constant("Native"));
    for (int index = earliest; index <= earliest + 1; ++index) {
        VALUE& field = ROBJECT_FIELDS(raw(object))[index];
        const VALUE present = std::exchange(field, marker);
        const bool found = rb_attr_get(raw(object), id) == marker;
        field = present;
        if (found) return index;
    }
    return std::nullopt;
}

/// The word at an offset in an object, for checking that Ruby's layout is the expected one.
std::int64_t object_word(Services& /*game*/, Value object, int offset) noexcept {
    return *reinterpret_cast<const std::int64_t*>(raw(object) + offset);
}

} // namespace

void bind_jit(Binder& native) {
    native.define<symbols>("jit_symbols");
    native.define<make_kernel>("jit_assemble");
    native.define<hooks>("jit_run_hooks");
    native.define<block>("jit_run_block");
    native.define<take_exits>("jit_take_exits");
    native.define<set_yjit_threshold>("set_yjit_threshold");
    native.define<exact_class>("exact_class");
    native.define<object_flags>("object_flags");
    native.define<field_index>("field_index");
    native.define<object_word>("object_word");
}

} // namespace carmine
