#include "core/diagnostics.h"

#include <cstdio>

#include "core/text.h"
#include "core/unicode.h"

namespace carmine {

namespace {

/// A game that makes a new message every frame must not fill memory with the ones it has seen.
constexpr std::size_t kMostRemembered = 100'000;

/// Indents continuation lines, so that a game's own text cannot pose as another diagnostic.
std::string indented(std::string_view text) {
    std::string result;
    for (const std::string_view line : split(text, "\n")) {
        result += concat(result.empty() ? "" : "\n    ", printable(line));
    }
    return result;
}

} // namespace

std::string Diagnostic::text() const {
    std::string result;
    if (!where.file.empty()) {
        result = concat(printable(where.file), ":", where.line > 0 ? concat(where.line, ":") : "", " ");
    }
    result += concat(severity == Severity::Error ? "error: " : "warning: ", indented(message));
    if (!detail.empty()) {
        result += concat("\n    ", indented(detail));
    }
    return repair_utf8(result);
}

Diagnostics::Diagnostics()
    : sink_([](const Diagnostic& diagnostic) { std::fprintf(stderr, "%s\n", diagnostic.text().c_str()); }) {}

Diagnostics::Diagnostics(Sink sink) : sink_(std::move(sink)) {}

void Diagnostics::report(const Diagnostic& diagnostic) {
    const std::string text = diagnostic.text();
    if (diagnostic.severity == Severity::Error) {
        ++error_count_;
        latest_error_ = text;
    } else {
        ++warning_count_;
    }
    if (seen_.size() >= kMostRemembered) {
        seen_.clear();
    }
    if (seen_.insert(std::hash<std::string>{}(text)).second) {
        sink_(diagnostic);
    }
}

void Diagnostics::warning(Location where, std::string message) {
    report({.severity = Severity::Warning, .where = std::move(where), .message = std::move(message)});
}

void Diagnostics::error(Location where, std::string message) {
    report({.severity = Severity::Error, .where = std::move(where), .message = std::move(message)});
}

void Diagnostics::error(const Error& error) { this->error(error.where(), error.what()); }

void Diagnostics::forget() {
    seen_.clear();
    latest_error_.clear();
}

} // namespace carmine
