#pragma once

#include <xbyak/xbyak.h>

#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "jit/allocation.h"
#include "jit/machine_code.h"
#include "jit/program.h"

namespace carmine::jit {

/// Writes one program. rbx holds the frame and rbp the end of the undo log. rax, rcx, rdx and xmm0 to xmm2 are scratch.
class Emitter : public Xbyak::CodeGenerator {
public:
    explicit Emitter(Program& program);

    /// Where the function begins.
    MachineCode::Function entry() const { return entry_; }

private:
    using Label = Xbyak::Label;
    using Reg64 = Xbyak::Reg64;
    using Xmm = Xbyak::Xmm;

    // The whole function, in emitter.cpp.
    void enter();
    void write_blocks();
    void write_block(int index, int next);
    void leave();
    /// Puts code after the blocks, and gives its label.
    Label& out_of_line(std::function<void()> write);
    Label& exit_of(const Instruction& instruction);

    // Variables, in emitter.cpp.
    bool is_float(int variable) const { return program_->variables[variable].is_float; }
    int register_of(int variable) const;
    Xbyak::Address memory_of(int variable);
    Xbyak::Address constant(std::uint64_t bits);
    std::optional<std::int32_t> immediate(int variable) const;
    /// Its own register, or else `scratch` with its value.
    Reg64 read(int variable, const Reg64& scratch);
    Xmm read(int variable, const Xmm& scratch);
    void copy(const Reg64& to, int variable);
    void copy(const Xmm& to, int variable);
    void assign(int variable, const Reg64& from);
    void assign(int variable, const Xmm& from);
    /// The register to compute a variable in, before assign().
    Reg64 integer_target(int variable) const;
    Xmm float_target(int variable) const;
    /// Calls `use` with a register, memory or an immediate, whichever the integer is.
    template <class Use>
    void with_integer(int variable, const Use& use) {
        if (const auto small = immediate(variable)) {
            use(static_cast<std::uint32_t>(*small));
        } else if (register_of(variable) != kNone) {
            use(Reg64(register_of(variable)));
        } else {
            use(memory_of(variable));
        }
    }
    template <class Use>
    void with_float(int variable, const Use& use) {
        register_of(variable) != kNone ? use(Xmm(register_of(variable))) : use(memory_of(variable));
    }

    // Single instructions, in instructions.cpp.
    void write(const Instruction& instruction, int position);
    void write_integer(const Instruction& instruction);
    void write_division(const Instruction& instruction);
    void write_float(const Instruction& instruction);
    void write_load(const Instruction& instruction);
    void write_store(const Instruction& instruction);
    void write_unbox(const Instruction& instruction);
    void write_box(const Instruction& instruction, int position);
    void write_call(const Instruction& instruction, int position);
    void write_test(const Instruction& instruction);
    /// Calls what `prepare` leaves in rax, keeping the registers that are live at `position`.
    void call_keeping(int position, const std::function<void()>& prepare);
    void jump_if(const Instruction& instruction, bool holds, const Label& to);
    void jump_if_floats(const Instruction& instruction, bool holds, const Label& to);
    /// These two set the zero flag if the condition holds.
    void compare_equal(const std::vector<int>& operands);
    void compare_instance(const std::vector<int>& operands);

    /// Only while the constructor runs.
    const Program* program_;
    std::vector<Home> homes_;
    std::vector<int> slots_;
    std::vector<int> starts_;
    std::vector<Reg64> saved_;
    int stack_bytes_ = 0;
    MachineCode::Function entry_ = nullptr;
    std::deque<Label> blocks_;
    /// Where code that is out of line comes back to.
    std::deque<Label> joins_;
    std::deque<std::pair<Label, std::function<void()>>> later_;
    std::map<std::uint64_t, Label> constants_;
    Label done_;
};

} // namespace carmine::jit
