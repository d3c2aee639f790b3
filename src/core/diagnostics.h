#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_set>

#include "core/error.h"

namespace carmine {

enum class Severity : std::uint8_t { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Location where;
    std::string message;
    /// Lines shown under the message, such as a backtrace.
    std::string detail;

    /// "FILE:LINE: error: MESSAGE" with the detail indented below, and control characters made visible.
    std::string text() const;
};

/// Collects the problems that do not stop a game, and passes each distinct one on once.
class Diagnostics {
public:
    using Sink = std::function<void(const Diagnostic&)>;

    /// Prints to standard error.
    Diagnostics();
    explicit Diagnostics(Sink sink);

    void report(const Diagnostic& diagnostic);
    void warning(Location where, std::string message);
    void error(Location where, std::string message);
    void error(const Error& error);

    /// Lets problems that were already reported be reported again, as after the scripts change.
    void forget();

    /// Counts repeats too.
    std::size_t error_count() const { return error_count_; }
    std::size_t warning_count() const { return warning_count_; }
    /// The text of the latest error, repeated or not. Empty when there was none since forget().
    const std::string& latest_error() const { return latest_error_; }

private:
    Sink sink_;
    std::unordered_set<std::size_t> seen_;
    std::string latest_error_;
    std::size_t error_count_ = 0;
    std::size_t warning_count_ = 0;
};

} // namespace carmine
