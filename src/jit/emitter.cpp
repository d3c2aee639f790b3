#include "jit/emitter.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/error.h"
#include "jit/machine_code.h"
#include "jit/simplify.h"

namespace carmine::jit {

namespace {

using Xbyak::Operand;

/// Those that a function may change come first, since the others must be pushed.
constexpr std::array<int, 10> kIntegers{Operand::RSI, Operand::RDI, Operand::R8,  Operand::R9,  Operand::R10,
                                        Operand::R11, Operand::R12, Operand::R13, Operand::R14, Operand::R15};
constexpr std::array kFloats{3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

constexpr std::size_t kPage = 4096;

/// A call that saves every register is the longest. Pages that are never written cost nothing.
std::size_t room_for(const Program& program) {
    constexpr std::size_t kLongestInstruction = 640;
    std::size_t instructions = 8;
    for (const Block& block : program.blocks) {
        instructions += block.instructions.size();
    }
    return kPage + (instructions * kLongestInstruction);
}

/// If every function began a page, they would all compete for the same few lines of the processor's caches.
std::size_t next_offset() {
    constexpr std::size_t kStep = 13UL * 64;
    static std::size_t offset = 0;
    return offset = (offset + kStep) % kPage;
}

} // namespace

MachineCode::MachineCode(Program program) {
    simplify(program);
    try {
        emitter_ = std::make_unique<Emitter>(program);
        emitter_->setProtectModeRE();
    } catch (const Xbyak::Error& error) {
        throw Error(std::string("machine code could not be made: ") + error.what());
    }
    function_ = emitter_->entry();
}

MachineCode::~MachineCode() = default;

Emitter::Emitter(Program& program)
    : CodeGenerator(room_for(program), Xbyak::DontSetProtectRWE), program_(&program),
      homes_(allocate_registers(program, kIntegers, kFloats)), blocks_(program.blocks.size()) {
    setDefaultJmpNEAR(true);
    thread_jumps(program, [&](const Instruction& instruction) {
        return instruction.op == Op::Move && register_of(instruction.result) != kNone &&
               register_of(instruction.result) == register_of(instruction.operands[0]);
    });
    setSize(next_offset());
    entry_ = getCurr<MachineCode::Function>();
    enter();
    write_blocks();
    leave();
    // Writing one may add another.
    for (std::size_t index = 0; index < later_.size(); ++index) {
        L(later_[index].first);
        later_[index].second();
    }
    later_.clear();
    align(8);
    for (auto& [bits, label] : constants_) {
        L(label);
        dq(bits);
    }
}

void Emitter::enter() {
    saved_ = {rbx, rbp};
    for (const Reg64& kept : {r12, r13, r14, r15}) {
        const auto has_it = [&](int variable) { return !is_float(variable) && register_of(variable) == kept.getIdx(); };
        for (int variable = 0; variable < static_cast<int>(homes_.size()); ++variable) {
            if (has_it(variable) && saved_.back() != kept) {
                saved_.push_back(kept);
            }
        }
    }
    for (const Home& home : homes_) {
        slots_.push_back(stack_bytes_);
        stack_bytes_ += home.first != kNone ? 8 : 0;
    }
    // With the return address and the pushes, the stack must be a multiple of 16 at each call.
    stack_bytes_ += (stack_bytes_ + 8 + (8 * saved_.size())) % 16;
    for (const Reg64& kept : saved_) push(kept);
    sub(rsp, stack_bytes_);
    mov(rbx, rdi);
    mov(rbp, ptr[rbx + offsetof(Frame, log)]);
    assign(Program::kItem, rsi);
}

void Emitter::leave() {
    L(done_);
    mov(ptr[rbx + offsetof(Frame, log)], rbp);
    add(rsp, stack_bytes_);
    std::for_each(saved_.rbegin(), saved_.rend(), [&](const Reg64& kept) { pop(kept); });
    ret();
}

void Emitter::write_blocks() {
    std::vector<int> warm;
    int position = 1;
    for (int index = 0; index < static_cast<int>(program_->blocks.size()); ++index) {
        const Block& block = program_->blocks[index];
        starts_.push_back(position);
        position += static_cast<int>(block.instructions.size());
        if (!block.reached) {
            continue;
        }
        const Instruction& last = block.instructions.back();
        if (index > 0 && (block.cold || (last.op == Op::Exit && last.target != 0))) {
            out_of_line([this, index] { write_block(index, kNone); });
        } else {
            warm.push_back(index);
        }
    }
    for (std::size_t index = 0; index < warm.size(); ++index) {
        write_block(warm[index], index + 1 < warm.size() ? warm[index + 1] : static_cast<int>(blocks_.size()));
    }
}

/// `next` is the block that follows in memory, or the number of blocks if the function's end does.
void Emitter::write_block(int index, int next) {
    L(blocks_[index]);
    const std::vector<Instruction>& instructions = program_->blocks[index].instructions;
    const Instruction& last = instructions.back();
    int position = starts_[index];
    for (const Instruction& instruction : instructions) {
        if (instruction.op == Op::Branch && instruction.target == next) {
            jump_if(instruction, false, blocks_[last.target]);
            return;
        }
        if (instruction.op == Op::Branch) {
            jump_if(instruction, true, blocks_[instruction.target]);
        } else if (&instruction != &last) {
            write(instruction, position);
        }
        ++position;
    }
    if (last.op == Op::Jump) {
        if (last.target != next) jmp(blocks_[last.target]);
    } else if (last.target != 0) {
        jmp(exit_of(last));
    } else {
        xor_(eax, eax);
        if (next != static_cast<int>(blocks_.size())) jmp(done_);
    }
}

Xbyak::Label& Emitter::out_of_line(std::function<void()> write) {
    auto& [label, writer] = later_.emplace_back();
    writer = std::move(write);
    return label;
}

Xbyak::Label& Emitter::exit_of(const Instruction& instruction) {
    return out_of_line([this, &instruction] {
        if (instruction.culprit != kNone) {
            mov(ptr[rbx + offsetof(Frame, culprit)], read(instruction.culprit, rax));
        }
        mov(eax, instruction.target);
        jmp(done_);
    });
}

int Emitter::register_of(int variable) const {
    return variable == Program::kFrame ? rbx.getIdx() : homes_[variable].reg;
}

Xbyak::Address Emitter::memory_of(int variable) {
    const auto& bits = program_->variables[variable].constant;
    return bits ? constant(*bits) : qword[rsp + slots_[variable]];
}

Xbyak::Address Emitter::constant(std::uint64_t bits) { return qword[rip + constants_[bits]]; }

std::optional<std::int32_t> Emitter::immediate(int variable) const {
    const auto& bits = program_->variables[variable].constant;
    const bool fits = bits && std::in_range<std::int32_t>(static_cast<std::int64_t>(*bits));
    return fits ? std::optional(static_cast<std::int32_t>(*bits)) : std::nullopt;
}

Xbyak::Reg64 Emitter::read(int variable, const Reg64& scratch) {
    const Reg64 reg = register_of(variable) != kNone ? Reg64(register_of(variable)) : scratch;
    copy(reg, variable);
    return reg;
}

Xbyak::Xmm Emitter::read(int variable, const Xmm& scratch) {
    const Xmm reg = register_of(variable) != kNone ? Xmm(register_of(variable)) : scratch;
    copy(reg, variable);
    return reg;
}

void Emitter::copy(const Reg64& to, int variable) {
    if (const auto& bits = program_->variables[variable].constant) {
        mov(to, *bits);
    } else if (register_of(variable) == kNone) {
        mov(to, memory_of(variable));
    } else if (register_of(variable) != to.getIdx()) {
        mov(to, Reg64(register_of(variable)));
    }
}

void Emitter::copy(const Xmm& to, int variable) {
    if (register_of(variable) == kNone) {
        vmovsd(to, memory_of(variable));
    } else if (register_of(variable) != to.getIdx()) {
        vmovapd(to, Xmm(register_of(variable)));
    }
}

void Emitter::assign(int variable, const Reg64& from) {
    if (register_of(variable) == kNone) {
        mov(memory_of(variable), from);
    } else if (register_of(variable) != from.getIdx()) {
        mov(Reg64(register_of(variable)), from);
    }
}

void Emitter::assign(int variable, const Xmm& from) {
    if (register_of(variable) == kNone) {
        vmovsd(memory_of(variable), from);
    } else if (register_of(variable) != from.getIdx()) {
        vmovapd(Xmm(register_of(variable)), from);
    }
}

Xbyak::Reg64 Emitter::integer_target(int variable) const {
    return register_of(variable) != kNone ? Reg64(register_of(variable)) : rax;
}

Xbyak::Xmm Emitter::float_target(int variable) const {
    return register_of(variable) != kNone ? Xmm(register_of(variable)) : xmm0;
}

} // namespace carmine::jit
