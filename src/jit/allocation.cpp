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
            home.first = home.first == kNone ? position : home.first;
            home.last = position;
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
            if (instruction.op == Op::Move && homes[instruction.result].partner == kNone) {
                homes[instruction.result].partner = instruction.operands[0];
            }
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

void scan(const std::vector<Home>& homes, std::vector<Home*> waiting, std::span<const int> registers) {
    std::ranges::stable_sort(waiting, {}, &Home::first);
    std::vector<Home*> holders(registers.size());
    for (Home* home : waiting) {
        const auto is_free = [&](const Home* other) { return other == nullptr || other->last <= home->first; };
        auto place = home->partner != kNone ? std::ranges::find(holders, &homes[home->partner]) : holders.end();
        if (place == holders.end() || !is_free(*place)) {
            place = std::ranges::find_if(holders, is_free);
        }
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
        scan(homes, std::move(waiting), is_float ? floats : integers);
    }
    return homes;
}

} // namespace carmine::jit
