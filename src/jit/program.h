#pragma once

#include <cstdint>
#include <optional>
#include <vector>

/// The typed form of a hook: plain integers and doubles in numbered variables, with no knowledge of the engine.
/// lib/carmine/jit/ writes it, and MachineCode carries it out.
namespace carmine::jit {

/// An instruction that leaves by its exit gives up the whole call.
enum class Op : std::uint8_t {
    Move,
    /// With an exit, these three leave when the result is too large for a small Ruby Integer.
    Add,
    Subtract,
    Multiply,
    /// Rounding down, as Ruby does. The divisor is not zero.
    Divide,
    Modulo,
    And,
    Or,
    Xor,
    /// By `value` bits, keeping the sign.
    ShiftLeft,
    ShiftRight,
    FloatAdd,
    FloatSubtract,
    FloatMultiply,
    FloatDivide,
    /// The first operand if it is less, or greater, than the second. Otherwise the second.
    Minimum,
    Maximum,
    SquareRoot,
    Negate,
    Absolute,
    Floor,
    Ceiling,
    ToFloat,
    Truncate,
    /// From the address of the operand plus `value`. The narrow ones have no sign.
    Load,
    Load32,
    Load8,
    /// Asks the processor for the memory at any address.
    Prefetch,
    /// The second operand, to the address of the first plus `value`. What was there goes into the undo log.
    Store,
    Store8,
    /// From a Ruby Float, leaving for any other value. The second operand is the class Float.
    UnboxFloat,
    /// To a Ruby Float, leaving when Frame::box_float gives zero.
    BoxFloat,
    /// The function at `value`, with up to three integers and three doubles. With an exit, it leaves on a zero result.
    Call,
    /// The same, for a function that need not run if its result is unused.
    PureCall,
    /// An odd number that no earlier NewTag has given.
    NewTag,
    /// One turn of a loop. It leaves when the fuel or the undo log runs out.
    Spend,
    /// Gives Ruby's true or false by the condition.
    Test,
    /// Leaves unless the condition holds.
    Guard,
    /// A block ends with a Jump, which a Branch may come just before, or with an Exit.
    Branch,
    Jump,
    /// Exit 0 is success.
    Exit,
};

/// On doubles, none of these holds for NaN.
enum class Condition : std::uint8_t {
    /// To any of the later operands.
    Equal,
    Less,
    LessOrEqual,
    /// Less, without a sign.
    Below,
    /// The two have a bit in common.
    Overlap,
    /// The Ruby value is an object of exactly the class that follows, or, if a mask and a tag follow, has that tag.
    Instance,
};

constexpr int kNone = -1;

struct Instruction {
    Op op = Op::Exit;
    int result = kNone;
    std::vector<int> operands;
    std::int64_t value = 0;
    /// A block for Branch and Jump, and an exit for the others.
    int target = kNone;
    /// The variable that goes into Frame::culprit when it leaves.
    int culprit = kNone;
    Condition condition = Condition::Equal;
    bool negated = false;
    /// False for a store that no exit follows, which will never be undone.
    bool logged = true;
};

struct Variable {
    bool is_float = false;
    /// The bits of one that no instruction sets.
    std::optional<std::uint64_t> constant;
};

struct Block {
    /// It seldom runs, so its code goes out of the way.
    bool cold = false;
    std::vector<Instruction> instructions;
    bool reached = true;
};

struct Program {
    /// These two variables hold the arguments. The item is always an object.
    static constexpr int kFrame = 0;
    static constexpr int kItem = 1;

    std::vector<Variable> variables;
    /// Only a loop jumps backward, and a variable is first set before it is used.
    std::vector<Block> blocks;
};

/// A word of memory as it was before a store.
struct Undo {
    std::uint64_t* address;
    std::uint64_t bits;
};

/// What a running program shares with its caller.
struct Frame {
    /// How many stores fit past `log_limit`, which only Spend looks at.
    static constexpr int kLogSlack = 4096;

    Undo* log = nullptr;
    Undo* log_limit = nullptr;
    std::int64_t fuel = 0;
    std::uint64_t culprit = 0;
    std::uint64_t tag = 1;
    /// For a double that does not fit in a Ruby value.
    std::uint64_t (*box_float)(Frame*, double) = nullptr;
};

} // namespace carmine::jit
