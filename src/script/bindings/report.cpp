#include "core/diagnostics.h"
#include "core/text.h"
#include "script/binding.h"

namespace carmine {

namespace {

void report(Services& game, bool is_error, std::string file, int line, std::string message, std::string detail) {
    game.diagnostics.report({.severity = is_error ? Severity::Error : Severity::Warning,
                             .where = {std::move(file), line},
                             .message = std::move(message),
                             .detail = std::move(detail)});
}

void forget_reports(Services& game) { game.diagnostics.forget(); }

std::optional<std::string> nearest_word(Services& /*game*/, const std::string& word,
                                        const std::vector<std::string>& candidates) {
    return nearest(word, std::vector<std::string_view>(candidates.begin(), candidates.end()));
}

std::string describe_value(Services& /*game*/, Value value) { return ruby::describe(value); }

} // namespace

void bind_report(Binder& native) {
    native.define<report>("report");
    native.define<forget_reports>("forget_reports");
    native.define<nearest_word>("nearest_word");
    native.define<describe_value>("describe");
}

} // namespace carmine
