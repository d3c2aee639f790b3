#pragma once

#include <string>

#include "core/diagnostics.h"

namespace carmine {

/// Keeps what would have been printed.
struct RecordedDiagnostics : Diagnostics {
    RecordedDiagnostics() : Diagnostics([this](const Diagnostic& diagnostic) { text += diagnostic.text() + "\n"; }) {}

    std::string text;
};

/// The text that the Error thrown by `action` would be reported with, or nothing if it throws none.
template <class Action>
std::string error_text(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return Diagnostic{.where = error.where(), .message = error.what()}.text();
    }
    return "";
}

} // namespace carmine
