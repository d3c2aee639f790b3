#include "script/jit/kernel.h"

#include <algorithm>
#include <bit>

#include "script/convert.h"
#include "script/jit/transaction.h"
#include "script/protect.h"

namespace carmine {

using ruby::element;
using ruby::length;
using ruby::raw;

namespace {

/// Calls between two visits to Ruby, which sees to signals, threads and the watchdog.
constexpr int kSlice = 4096;
/// How many items ahead the processor is asked to fetch.
constexpr int kAhead = 8;
constexpr int kKinds = 64;

void mark_kernel(void* data) {
    const Kernel& kernel = *static_cast<Kernel*>(data);
    for (const Value object : kernel.pinned) rb_gc_mark(raw(object));
    for (const Kernel::Exit& exit : kernel.exits) rb_gc_mark_maybe(raw(exit.culprit));
}

const rb_data_type_t kKernelType{
    .wrap_struct_name = "Carmine::Kernel",
    .function = {.dmark = mark_kernel, .dfree = [](void* data) { delete static_cast<Kernel*>(data); }},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY};

const rb_data_type_t kTransactionType{
    .wrap_struct_name = "Carmine::Transaction",
    .function = {.dmark = [](void* data) { static_cast<Transaction*>(data)->mark(); },
                 .dfree = [](void* data) { delete static_cast<Transaction*>(data); }}};

template <class Type>
Value wrap(std::unique_ptr<Type> data, const rb_data_type_t& type) {
    const Value object = ruby::protect([&] { return rb_data_typed_object_wrap(rb_cObject, data.get(), &type); });
    std::ignore = data.release();
    return object;
}

Transaction& transaction_of(Services& game) {
    static auto* const kOnly = static_cast<Transaction*>(
        RTYPEDDATA_DATA(raw(ruby::pin(wrap(std::make_unique<Transaction>(game), kTransactionType)))));
    return *kOnly;
}

int index_or_none(Value value) { return ruby::is_nil(value) ? jit::kNone : from_ruby<int>(value); }

/// A Float or an Integer is a constant. So is the object in an Array, and true and false are a double and an integer.
jit::Variable read_variable(Value value, std::vector<Value>& pinned) {
    if (RB_TYPE_P(raw(value), T_ARRAY)) {
        return {false, raw(pinned.emplace_back(element(value, 0)))};
    }
    if (RB_FLOAT_TYPE_P(raw(value))) {
        return {true, std::bit_cast<std::uint64_t>(RFLOAT_VALUE(raw(value)))};
    }
    return FIXNUM_P(raw(value)) ? jit::Variable{false, FIX2LONG(raw(value))} : jit::Variable{RTEST(raw(value))};
}

jit::Instruction read_instruction(Value fields) {
    return {.op = static_cast<jit::Op>(from_ruby<int>(element(fields, 0))),
            .result = index_or_none(element(fields, 1)),
            .operands = from_ruby<std::vector<int>>(element(fields, 2)),
            .value = from_ruby<std::int64_t>(element(fields, 3)),
            .target = index_or_none(element(fields, 4)),
            .culprit = index_or_none(element(fields, 5)),
            .condition = static_cast<jit::Condition>(std::max(index_or_none(element(fields, 6)), 0)),
            .negated = from_ruby<bool>(element(fields, 7))};
}

/// Asks the processor for an item that is some way ahead, and picks a nearer one whose parts the kernel may ask for.
[[gnu::always_inline]] inline void look_ahead(Transaction& transaction, const VALUE* items, int index, int last) {
    constexpr VALUE kLayout = (~VALUE{0} << 32U) | ROBJECT_HEAP;
    const auto* far = reinterpret_cast<const char*>(items[std::min(index + (2 * kAhead), last)]);
    __builtin_prefetch(far);
    __builtin_prefetch(far + 64);
    const VALUE near = items[std::min(index + kAhead, last)];
    const bool alike = ((RBASIC(near)->flags ^ RBASIC(items[index])->flags) & kLayout) == 0;
    transaction.ahead = Value{alike ? near : items[index]};
}

/// Calls from a place of its own for each kind. Processors guess a run of branches far better than they do the target
/// of one call that keeps changing.
template <int First, int Count>
[[gnu::always_inline]] inline int call_as(int kind, jit::MachineCode::Function function, jit::Frame* frame,
                                          VALUE item) {
    if constexpr (Count == 1) {
        const int exit = function(frame, item);
        asm volatile("" : : "i"(First)); // so that the compiler does not merge the places
        return exit;
    } else {
        return kind < First + (Count / 2) ? call_as<First, Count / 2>(kind, function, frame, item)
                                          : call_as<First + (Count / 2), Count / 2>(kind, function, frame, item);
    }
}

/// Says whether a call that left by `exit` went through.
[[gnu::always_inline]] inline bool settle(Transaction& transaction, Kernel& kernel, int exit) {
    if (exit != 0) [[unlikely]] {
        transaction.roll_back();
        return false;
    }
    transaction.commit();
    ++kernel.exits[0].count;
    return true;
}

/// What comes of a call that gave up. The collector may run in here, so the run of calls ends.
Progress give_up(Transaction& transaction, Kernel& kernel, Value items, int index, int exit) {
    if (exit == Kernel::kShortage) {
        transaction.refill();
        transaction.prepare();
        if (RB_TYPE_P(raw(transaction.environment), T_ARRAY)) {
            transaction.variables = const_cast<VALUE*>(RARRAY_CONST_PTR(raw(transaction.environment)));
        }
        transaction.ahead = element(items, index);
        exit = kernel.code.function()(&transaction.frame, raw(transaction.ahead));
        if (settle(transaction, kernel, exit)) {
            return {index + 1, 0};
        }
    }
    ++kernel.exits[exit].count;
    kernel.exits[exit].culprit = Value{std::exchange(transaction.frame.culprit, Qfalse)};
    return {index, 1};
}

} // namespace

Value assemble(Value variables, Value blocks, int exit_count) {
    // The owner is made first, since the collector could otherwise move objects whose addresses were already read.
    const Value owner = wrap(std::unique_ptr<Kernel>(), kKernelType);
    jit::Program program;
    std::vector<Value> pinned;
    for (std::size_t index = 0; index < length(variables); ++index) {
        program.variables.push_back(read_variable(element(variables, index), pinned));
    }
    for (std::size_t index = 0; index < length(blocks); ++index) {
        const Value instructions = element(element(blocks, index), 1);
        jit::Block& block = program.blocks.emplace_back(from_ruby<bool>(element(element(blocks, index), 0)));
        for (std::size_t next = 0; next < length(instructions); ++next) {
            block.instructions.push_back(read_instruction(element(instructions, next)));
        }
    }
    RTYPEDDATA_DATA(raw(owner)) = new Kernel(std::move(program), std::move(pinned), exit_count);
    return owner;
}

Kernel& kernel_of(Value object) { return *static_cast<Kernel*>(RTYPEDDATA_DATA(raw(object))); }

Progress run_hooks(Services& game, Value kernels, Value behaviours, Value kinds, int index, int limit, double dt) {
    Transaction& transaction = transaction_of(game);
    transaction.prepare();
    transaction.delta = dt;
    transaction.environment = ruby::nil();
    const VALUE* by_kind = RARRAY_CONST_PTR(raw(kernels));
    const VALUE* items = RARRAY_CONST_PTR(raw(behaviours));
    const auto* kind = reinterpret_cast<const std::uint8_t*>(RSTRING_PTR(raw(kinds)));
    const int end = std::min(limit, index + kSlice);
    for (VALUE previous = Qnil; index < end; ++index) {
        const VALUE owner = by_kind[kind[index]];
        if (NIL_P(owner)) [[unlikely]] {
            if (kind[index] == 0) continue;
            const auto* native =
                std::find_if(kind + index, kind + end, [&](auto next) { return !NIL_P(by_kind[next]); });
            return {index, static_cast<int>(native - kind) - index};
        }
        look_ahead(transaction, items, index, end - 1);
        Kernel& kernel = kernel_of(Value{owner});
        const auto function = kernel.code.function();
        const int exit = std::exchange(previous, owner) == owner
                             ? function(&transaction.frame, items[index])
                             : call_as<0, kKinds>(kind[index], function, &transaction.frame, items[index]);
        if (!settle(transaction, kernel, exit)) {
            return give_up(transaction, kernel, behaviours, index, exit);
        }
    }
    return {index, 0};
}

Progress run_block(Services& game, Value kernel, Value items, int index, int limit, Value environment) {
    Transaction& transaction = transaction_of(game);
    transaction.prepare();
    transaction.environment = environment;
    transaction.variables = const_cast<VALUE*>(RARRAY_CONST_PTR(raw(environment)));
    Kernel& code = kernel_of(kernel);
    const VALUE* elements = RARRAY_CONST_PTR(raw(items));
    const int end = std::min(limit, index + kSlice);
    for (; index < end; ++index) {
        look_ahead(transaction, elements, index, end - 1);
        if (const int exit = code.code.function()(&transaction.frame, elements[index]);
            !settle(transaction, code, exit)) {
            return give_up(transaction, code, items, index, exit);
        }
    }
    return {index, 0};
}

} // namespace carmine
