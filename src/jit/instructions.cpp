#include <array>
#include <cstddef>

#include "jit/emitter.h"
#include "jit/machine_code.h"

namespace carmine::jit {

namespace {

constexpr std::uint64_t kSignBit = std::uint64_t{1} << 63U;

} // namespace

void Emitter::write(const Instruction& instruction, int position) {
    switch (instruction.op) {
    case Op::Move:
        is_float(instruction.result)
            ? assign(instruction.result, read(instruction.operands[0], float_target(instruction.result)))
            : assign(instruction.result, read(instruction.operands[0], integer_target(instruction.result)));
        break;
    case Op::Divide:
    case Op::Modulo: write_division(instruction); break;
    case Op::Load:
    case Op::Load32:
    case Op::Load8: write_load(instruction); break;
    case Op::Prefetch: prefetcht0(ptr[read(instruction.operands[0], rax) + instruction.value]); break;
    case Op::Store:
    case Op::Store8: write_store(instruction); break;
    case Op::UnboxFloat: write_unbox(instruction); break;
    case Op::BoxFloat: write_box(instruction, position); break;
    case Op::Call:
    case Op::PureCall: write_call(instruction, position); break;
    case Op::Test: write_test(instruction); break;
    case Op::Guard: jump_if(instruction, false, exit_of(instruction)); break;
    case Op::NewTag:
        add(qword[rbx + offsetof(Frame, tag)], 2);
        mov(integer_target(instruction.result), ptr[rbx + offsetof(Frame, tag)]);
        assign(instruction.result, integer_target(instruction.result));
        break;
    case Op::Spend:
        dec(qword[rbx + offsetof(Frame, fuel)]);
        js(exit_of(instruction));
        cmp(rbp, ptr[rbx + offsetof(Frame, log_limit)]);
        ja(exit_of(instruction));
        break;
    default: is_float(instruction.result) ? write_float(instruction) : write_integer(instruction);
    }
}

void Emitter::write_integer(const Instruction& instruction) {
    const int left = instruction.operands.front();
    const int right = instruction.operands.back();
    const Reg64 own = integer_target(instruction.result);
    const Reg64 to = right != left && !is_float(right) && register_of(right) == own.getIdx() ? rax : own;
    const bool scales = instruction.op == Op::Multiply && immediate(right);
    if (instruction.op != Op::Truncate && !scales) {
        copy(to, left);
    }
    switch (instruction.op) {
    case Op::Add: with_integer(right, [&](const auto& operand) { add(to, operand); }); break;
    case Op::Subtract: with_integer(right, [&](const auto& operand) { sub(to, operand); }); break;
    case Op::Multiply: scales ? imul(to, read(left, rcx), *immediate(right)) : imul(to, read(right, rcx)); break;
    case Op::And: with_integer(right, [&](const auto& operand) { and_(to, operand); }); break;
    case Op::Or: with_integer(right, [&](const auto& operand) { or_(to, operand); }); break;
    case Op::Xor: with_integer(right, [&](const auto& operand) { xor_(to, operand); }); break;
    case Op::ShiftLeft: shl(to, static_cast<int>(instruction.value)); break;
    case Op::ShiftRight: sar(to, static_cast<int>(instruction.value)); break;
    default: with_float(left, [&](const auto& operand) { vcvttsd2si(to, operand); });
    }
    if (instruction.target != kNone) {
        const Label& overflow = exit_of(instruction);
        if (instruction.op == Op::Multiply) jo(overflow);
        mov(rcx, to);
        add(rcx, rcx);
        jo(overflow);
    }
    assign(instruction.result, to);
}

void Emitter::write_division(const Instruction& instruction) {
    Label exact;
    copy(rax, instruction.operands[0]);
    const Reg64 divisor = read(instruction.operands[1], rcx);
    cqo();
    idiv(divisor);
    // The processor rounds toward zero, which is upward when the remainder's sign is not the divisor's.
    test(rdx, rdx);
    jz(exact, T_SHORT);
    xor_(rdx, divisor);
    Label same_sign;
    jns(same_sign, T_SHORT);
    xor_(rdx, divisor);
    add(rdx, divisor);
    dec(rax);
    jmp(exact, T_SHORT);
    L(same_sign);
    xor_(rdx, divisor);
    L(exact);
    assign(instruction.result, instruction.op == Op::Divide ? rax : rdx);
}

void Emitter::write_float(const Instruction& instruction) {
    constexpr std::uint8_t kDown = 9;
    constexpr std::uint8_t kUp = 10;
    const Xmm to = float_target(instruction.result);
    if (instruction.op == Op::ToFloat) {
        vxorpd(xmm1, xmm1, xmm1); // so that it does not wait for whatever was there
        vcvtsi2sd(to, xmm1, read(instruction.operands[0], rax));
        assign(instruction.result, to);
        return;
    }
    const Xmm left = read(instruction.operands.front(), xmm0);
    with_float(instruction.operands.back(), [&](const auto& right) {
        switch (instruction.op) {
        case Op::FloatAdd: vaddsd(to, left, right); break;
        case Op::FloatSubtract: vsubsd(to, left, right); break;
        case Op::FloatMultiply: vmulsd(to, left, right); break;
        case Op::FloatDivide: vdivsd(to, left, right); break;
        case Op::Minimum: vminsd(to, left, right); break;
        case Op::Maximum: vmaxsd(to, left, right); break;
        case Op::SquareRoot: vsqrtsd(to, left, left); break;
        case Op::Floor: vroundsd(to, left, left, kDown); break;
        case Op::Ceiling: vroundsd(to, left, left, kUp); break;
        default:
            vmovsd(xmm1, constant(kSignBit));
            instruction.op == Op::Negate ? vxorpd(to, xmm1, left) : vandnpd(to, xmm1, left);
        }
    });
    assign(instruction.result, to);
}

void Emitter::write_load(const Instruction& instruction) {
    const auto address = read(instruction.operands[0], rax) + instruction.value;
    if (is_float(instruction.result)) {
        vmovsd(float_target(instruction.result), qword[address]);
        assign(instruction.result, float_target(instruction.result));
        return;
    }
    const Reg64 to = integer_target(instruction.result);
    switch (instruction.op) {
    case Op::Load: mov(to, qword[address]); break;
    case Op::Load32: mov(to.cvt32(), dword[address]); break;
    default: movzx(to.cvt32(), byte[address]);
    }
    assign(instruction.result, to);
}

/// A byte is logged as the word that holds it.
void Emitter::write_store(const Instruction& instruction) {
    const int stored = instruction.operands[1];
    const Reg64 base = read(instruction.operands[0], rdx);
    if (instruction.logged) {
        lea(rax, ptr[base + (instruction.value & ~std::int64_t{7})]);
        mov(rcx, ptr[rax]);
        mov(ptr[rbp + offsetof(Undo, address)], rax);
        mov(ptr[rbp + offsetof(Undo, bits)], rcx);
        add(rbp, sizeof(Undo));
    }
    const auto address = base + instruction.value;
    if (is_float(stored)) {
        vmovsd(qword[address], read(stored, xmm0));
    } else if (instruction.op == Op::Store) {
        mov(qword[address], read(stored, rcx));
    } else {
        mov(byte[address], read(stored, rcx).cvt8());
    }
}

/// script/flonum.h describes the form.
void Emitter::write_unbox(const Instruction& instruction) {
    const Xmm to = float_target(instruction.result);
    const Reg64 boxed = read(instruction.operands[0], rdx);
    Label& resume = joins_.emplace_back();
    const Label& refused = exit_of(instruction);
    lea(eax, ptr[boxed - 2]);
    test(al, 3);
    jnz(out_of_line([=, this, &instruction, &resume, &refused] {
        compare_instance(instruction.operands);
        jne(refused);
        vmovsd(to, qword[read(instruction.operands[0], rdx) + kDoubleOffset]);
        jmp(resume);
    }));
    // Taking the top bit from the tag gives the two bits of the exponent that the tag stands in for.
    mov(rax, boxed);
    bt(rax, 63);
    sbb(rax, 0);
    ror(rax, 3);
    xor_(ecx, ecx);
    cmp(boxed, constant(kFloatZero));
    cmove(rax, rcx);
    vmovq(to, rax);
    L(resume);
    assign(instruction.result, to);
}

void Emitter::write_box(const Instruction& instruction, int position) {
    Label& resume = joins_.emplace_back();
    const Label& refused = exit_of(instruction);
    const Label& other = out_of_line([=, this, &instruction, &resume, &refused] {
        copy(xmm0, instruction.operands[0]);
        vmovq(rcx, xmm0);
        mov(rax, kFloatZero);
        test(rcx, rcx);
        jz(resume);
        call_keeping(position, [&] {
            mov(rdi, rbx);
            mov(rax, ptr[rbx + offsetof(Frame, box_float)]);
        });
        test(rax, rax);
        jz(refused);
        jmp(resume);
    });
    vmovq(rax, read(instruction.operands[0], xmm0));
    // It fits if the top three bits of its exponent are 3 or 4.
    mov(rcx, rax);
    shr(rcx, 60);
    sub(ecx, 3);
    test(cl, 6);
    jnz(other);
    rol(rax, 3);
    and_(rax, ~3U);
    or_(rax, 2);
    cmp(rax, constant(kFloatZero));
    je(other);
    L(resume);
    assign(instruction.result, rax);
}

void Emitter::write_call(const Instruction& instruction, int position) {
    call_keeping(position, [&] {
        // The first two go by way of scratch, since a later one may be in their registers.
        const std::array staging{rax, rcx, rdx};
        int integers = 0;
        int floats = 0;
        for (const int operand : instruction.operands) {
            is_float(operand) ? copy(Xmm(floats++), operand) : copy(staging.at(integers++), operand);
        }
        mov(rdi, rax);
        mov(rsi, rcx);
        mov(rax, instruction.value);
    });
    if (instruction.target != kNone) {
        test(rax, rax);
        jz(exit_of(instruction));
    }
    if (instruction.result != kNone) {
        is_float(instruction.result) ? assign(instruction.result, xmm0) : assign(instruction.result, rax);
    }
}

void Emitter::call_keeping(int position, const std::function<void()>& prepare) {
    std::vector<int> kept;
    for (int variable = 0; variable < static_cast<int>(homes_.size()); ++variable) {
        const Home& home = homes_[variable];
        if (home.reg != kNone && home.lives_across(position) && (is_float(variable) || home.reg < r12.getIdx())) {
            kept.push_back(variable);
            is_float(variable) ? vmovsd(memory_of(variable), Xmm(home.reg)) : mov(memory_of(variable), Reg64(home.reg));
        }
    }
    mov(ptr[rbx + offsetof(Frame, log)], rbp);
    prepare();
    call(rax);
    mov(rbp, ptr[rbx + offsetof(Frame, log)]);
    for (const int variable : kept) {
        const int reg = homes_[variable].reg;
        is_float(variable) ? vmovsd(Xmm(reg), memory_of(variable)) : mov(Reg64(reg), memory_of(variable));
    }
}

void Emitter::write_test(const Instruction& instruction) {
    Label fails;
    Label tested;
    jump_if(instruction, false, fails);
    mov(eax, kTrue);
    jmp(tested, T_SHORT);
    L(fails);
    mov(eax, kFalse);
    L(tested);
    assign(instruction.result, rax);
}

void Emitter::jump_if(const Instruction& instruction, bool holds, const Label& to) {
    const std::vector<int>& operands = instruction.operands;
    holds = holds != instruction.negated;
    if (is_float(operands[0])) {
        jump_if_floats(instruction, holds, to);
        return;
    }
    switch (instruction.condition) {
    case Condition::Equal: compare_equal(operands); break;
    case Condition::Instance: compare_instance(operands); break;
    case Condition::Overlap:
        immediate(operands[1]) ? test(read(operands[0], rax), *immediate(operands[1]))
                               : test(read(operands[0], rax), read(operands[1], rcx));
        break;
    default: compare_equal({operands[0], operands[1]});
    }
    switch (instruction.condition) {
    case Condition::Less: holds ? jl(to) : jge(to); break;
    case Condition::LessOrEqual: holds ? jle(to) : jg(to); break;
    case Condition::Below: holds ? jb(to) : jae(to); break;
    case Condition::Overlap: holds ? jnz(to) : jz(to); break;
    default: holds ? je(to) : jne(to);
    }
}

/// With the operands swapped, NaN sets the flags as "below" does, and so fails both orderings.
void Emitter::jump_if_floats(const Instruction& instruction, bool holds, const Label& to) {
    const Xmm right = read(instruction.operands[1], xmm0);
    with_float(instruction.operands[0], [&](const auto& left) { vucomisd(right, left); });
    if (instruction.condition == Condition::Less) {
        holds ? ja(to) : jbe(to);
    } else if (instruction.condition == Condition::LessOrEqual) {
        holds ? jae(to) : jb(to);
    } else if (holds) {
        Label unordered;
        jp(unordered, T_SHORT);
        je(to);
        L(unordered);
    } else {
        jp(to);
        jne(to);
    }
}

void Emitter::compare_equal(const std::vector<int>& operands) {
    Label compared;
    const Reg64 left = read(operands[0], rax);
    for (std::size_t index = 1; index < operands.size(); ++index) {
        if (index > 1) je(compared);
        with_integer(operands[index], [&](const auto& right) { cmp(left, right); });
    }
    L(compared);
}

void Emitter::compare_instance(const std::vector<int>& operands) {
    Label compared;
    const Reg64 value = read(operands[0], rax);
    if (operands.size() > 2) {
        mov(rcx, value);
        with_integer(operands[2], [&](const auto& mask) { and_(rcx, mask); });
        with_integer(operands[3], [&](const auto& tag) { cmp(rcx, tag); });
        je(compared, T_SHORT);
    }
    if (operands[0] != Program::kItem) {
        test(value.cvt8(), 7);
        jnz(compared, T_SHORT);
        cmp(value, 1); // false is zero, and is no object
        jb(compared, T_SHORT);
    }
    mov(rcx, ptr[value + kClassOffset]);
    with_integer(operands[1], [&](const auto& klass) { cmp(rcx, klass); });
    L(compared);
}

} // namespace carmine::jit
