#pragma once

#include <cstdint>
#include <memory>

#include "jit/program.h"

namespace carmine::jit {

/// Ruby's immediate values, as the machine code makes and reads them.
constexpr std::uint64_t kFalse = 0;
constexpr std::uint64_t kTrue = 0x14;
constexpr std::uint64_t kFloatZero = 0x8000'0000'0000'0002;
/// Where an object holds its class, and a Float that is an object holds its double.
constexpr int kClassOffset = 8;
constexpr int kDoubleOffset = 16;

class Emitter;

/// A program as x86-64. Its memory is writable only while it is made, and executable only afterwards.
class MachineCode {
public:
    /// Gives the exit that it left by.
    using Function = int (*)(Frame* frame, std::uint64_t item);

    /// Throws Error if the system will not run code made at run time.
    explicit MachineCode(Program program);
    ~MachineCode();
    MachineCode(const MachineCode&) = delete;
    MachineCode& operator=(const MachineCode&) = delete;

    Function function() const { return function_; }

private:
    std::unique_ptr<Emitter> emitter_;
    Function function_ = nullptr;
};

} // namespace carmine::jit
