#include "jit/allocation.h"

#include <algorithm>
#include <utility>

namespace carmine::jit {

namespace {

std::vector<Home> lifetimes(const Program& program) {
    std::vector<Home> homes(program.variables.size());
    std::vector<int> starts;
    std::vector<std::pair<int, int>> loops;
    int position = 0;
    const auto touch = [&](int variable) {
        if (variable != kNone && variable != Program::kFrame && !program.variables[variable].constant) {
            Home& home = homes[variable];
            home = {home.first == kNone ? position : home.first, position};
        }
    };
    touch(Program::kItem);
    for (const Block& block : program.blocks) {
        starts.push_back(position + 1);
        for (const Instruction& instruction : block.instructions) {
            ++position;
            touch(instruction.result);
            touch(instruction.culprit);
            for (const int operand : instruction.operands) touch(operand);
            const bool jumps = instruction.op == Op::Jump || instruction.op == Op::Branch;
            if (jumps && std::cmp_less(instruction.target, starts.size())) {
                loops.emplace_back(starts[instruction.target], position);
            }
        }
    }
    // What comes into a loop must last through all its turns. Loops are in the order of their ends.
    for (const auto& [start, end] : loops) {
        for (Home& home : homes) {
            if (home.first < start && home.last >= start) {
                home.last = std::max(home.last, end);
            }
        }
    }
    return homes;
}

void scan(std::vector<Home*> waiting, std::span<const int> registers) {
    std::ranges::stable_sort(waiting, {}, &Home::first);
    std::vector<Home*> holders(registers.size());
    for (Home* home : waiting) {
        auto place = std::ranges::find_if(holders, [&](Home* other) { return !other || other->last <= home->first; });
        if (place == holders.end()) {
            // Of those that compete, the one that lasts longest goes to memory.
            place = std::ranges::max_element(holders, {}, &Home::last);
            if ((*place)->last <= home->last) {
                continue;
            }
            (*place)->reg = kNone;
        }
        *place = home;
        home->reg = registers[place - holders.begin()];
    }
}

} // namespace

std::vector<Home> allocate_registers(const Program& program, std::span<const int> integers,
                                     std::span<const int> floats) {
    std::vector<Home> homes = lifetimes(program);
    for (const bool is_float : {false, true}) {
        std::vector<Home*> waiting;
        for (std::size_t variable = 0; variable < homes.size(); ++variable) {
            if (homes[variable].first != kNone && program.variables[variable].is_float == is_float) {
                waiting.push_back(&homes[variable]);
            }
        }
        scan(std::move(waiting), is_float ? floats : integers);
    }
    return homes;
}

} // namespace carmine::jit
