#include "jit/simplify.h"

#include <algorithm>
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

/// A jump backward is part of a loop, and so leads to a Spend.
void spare_the_log(Program& program) {
    std::vector<bool> may_leave(program.blocks.size(), true);
    for (std::size_t index = program.blocks.size(); index-- > 0;) {
        bool later = false;
        for (Instruction& instruction : std::views::reverse(program.blocks[index].instructions)) {
            const bool jumps = instruction.op == Op::Jump || instruction.op == Op::Branch;
            later = later || (jumps ? may_leave[instruction.target] : instruction.target > 0);
            instruction.logged = later;
        }
        may_leave[index] = later;
    }
}

/// The one Move of a block that does nothing else.
const Instruction* lone_move(const Block& block) {
    const bool lone = block.instructions.size() == 2 && block.instructions[1].op == Op::Jump;
    return lone && block.instructions[0].op == Op::Move ? block.instructions.data() : nullptr;
}

/// A branch that only picks the lesser or the greater of two doubles is one that the processor would often guess wrong.
void pick_without_branching(Program& program, std::vector<Instruction>& instructions) {
    if (instructions.size() < 2) return;
    Instruction& branch = instructions[instructions.size() - 2];
    if (branch.op != Op::Branch || branch.condition != Condition::Less ||
        !program.variables[branch.operands[0]].is_float) {
        return;
    }
    const Block& holds = program.blocks[branch.negated ? instructions.back().target : branch.target];
    const Block& fails = program.blocks[branch.negated ? branch.target : instructions.back().target];
    const Instruction* one = lone_move(holds);
    const Instruction* other = lone_move(fails);
    if (one == nullptr || other == nullptr || one->result != other->result ||
        holds.instructions[1].target != fails.instructions[1].target) {
        return;
    }
    const std::vector picked{one->operands[0], other->operands[0]};
    if (std::ranges::is_permutation(picked, branch.operands)) {
        instructions.back().target = holds.instructions[1].target;
        branch = {picked == branch.operands ? Op::Minimum : Op::Maximum, one->result, picked};
    }
}

} // namespace

void thread_jumps(Program& program, const std::function<bool(const Instruction&)>& is_idle) {
    const auto first_work = [&](int block) -> const Instruction& {
        return *std::ranges::find_if_not(program.blocks[block].instructions, is_idle);
    };
    std::vector<bool> reached(program.blocks.size());
    reached[0] = true;
    for (std::size_t index = 0; index < program.blocks.size(); ++index) {
        for (Instruction& instruction : program.blocks[index].instructions) {
            if (!reached[index] || (instruction.op != Op::Jump && instruction.op != Op::Branch)) {
                continue;
            }
            // Every loop has a Spend, so this ends.
            while (first_work(instruction.target).op == Op::Jump) {
                instruction.target = first_work(instruction.target).target;
            }
            reached[instruction.target] = true;
        }
    }
    for (std::size_t index = 0; index < program.blocks.size(); ++index) {
        program.blocks[index].reached = reached[index];
    }
}

void simplify(Program& program) {
    remove_dead_code(program);
    spare_the_log(program);
    const auto never = [](const Instruction&) { return false; };
    thread_jumps(program, never);
    for (Block& block : program.blocks) {
        pick_without_branching(program, block.instructions);
    }
    thread_jumps(program, never);
    for (Block& block : program.blocks) {
        if (!block.reached) block.instructions.clear();
    }
}

} // namespace carmine::jit
