#include "jit/simplify.h"

#include <ranges>

namespace carmine::jit {

namespace {

/// UnboxFloat has one: the code after it relies on the type that it checked.
bool has_effect(const Instruction& instruction) {
    return instruction.result == kNone || instruction.op == Op::Call || instruction.op == Op::UnboxFloat;
}

void remove_dead_code(Program& program) {
    std::vector<bool> needed(program.variables.size());
    const auto is_dead = [&](const Instruction& instruction) {
        return !has_effect(instruction) && !needed[instruction.result];
    };
    for (bool grew = true; grew;) {
        grew = false;
        const auto need = [&](int variable) {
            if (variable != kNone && !needed[variable]) {
                needed[variable] = grew = true;
            }
        };
        for (const Block& block : std::views::reverse(program.blocks)) {
            for (const Instruction& instruction : std::views::reverse(block.instructions)) {
                if (!is_dead(instruction)) {
                    need(instruction.culprit);
                    for (const int operand : instruction.operands) need(operand);
                }
            }
        }
    }
    for (Block& block : program.blocks) {
        std::erase_if(block.instructions, is_dead);
    }
}

void thread_jumps(Program& program) {
    std::vector<bool> reached(program.blocks.size());
    for (Block& block : program.blocks) {
        for (Instruction& instruction : block.instructions) {
            if (instruction.op != Op::Jump && instruction.op != Op::Branch) {
                continue;
            }
            // Every loop has a Spend, so this ends.
            while (program.blocks[instruction.target].instructions.front().op == Op::Jump) {
                instruction.target = program.blocks[instruction.target].instructions.front().target;
            }
            reached[instruction.target] = true;
        }
    }
    for (std::size_t index = 1; index < program.blocks.size(); ++index) {
        if (!reached[index]) {
            program.blocks[index].instructions.clear();
        }
    }
}

} // namespace

void simplify(Program& program) {
    remove_dead_code(program);
    thread_jumps(program);
}

} // namespace carmine::jit
