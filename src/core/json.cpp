#include "core/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

#include "core/error.h"
#include "core/text.h"
#include "core/unicode.h"

namespace carmine {

namespace {

Error error_at(std::string_view text, std::size_t offset, const std::string& file, const std::string& reason) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line_so_far = before.substr(before.rfind('\n') + 1);
    const int line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    const int column = 1 + static_cast<int>(count_characters(line_so_far));
    const std::string_view from_line = text.substr(before.size() - line_so_far.size());
    const bool in_conflict =
        from_line.starts_with("<<<<<<<") || from_line.starts_with("=======") || from_line.starts_with(">>>>>>>");
    return {{file, line, column},
            concat("not valid JSON at line ", line, ", column ", column, ": ",
                   in_conflict ? "this is a merge conflict marker; finish the merge" : reason)};
}

/// The offset of the last character of the string or comment that starts at `start`, or `start` if none does.
std::size_t end_of_token(std::string_view text, std::size_t start) {
    std::size_t end = start;
    if (text[start] == '"') {
        for (++end; end < text.size() && text[end] != '"';) {
            end += text[end] == '\\' ? 2 : 1;
        }
    } else if (text.substr(start).starts_with("//")) {
        end = text.find('\n', start);
    } else if (text.substr(start).starts_with("/*")) {
        end = std::min(text.find("*/", start + 2), text.size()) + 1;
    }
    return std::min(end, text.size() - 1);
}

/// Checks the limits, and blanks trailing commas so that every offset stays true.
std::string prepare(std::string_view text, const std::string& file) {
    std::string prepared(text);
    std::vector<std::size_t> key_counts;
    std::size_t last = 0;
    char before_last = '[';
    for (std::size_t i = 0; i < text.size(); i = end_of_token(text, i) + 1) {
        const char letter = text[i];
        if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r' || letter == '/') {
            continue;
        }
        if (letter == '{' || letter == '[') {
            key_counts.push_back(0);
            if (key_counts.size() > kDeepestJson) {
                throw error_at(text, i, file, concat("it is nested deeper than the limit of ", kDeepestJson));
            }
        } else if ((letter == '}' || letter == ']') && !key_counts.empty()) {
            key_counts.pop_back();
            if (text[last] == ',' && before_last != '[' && before_last != '{') {
                prepared[last] = ' ';
            }
        } else if (letter == ':' && !key_counts.empty() && ++key_counts.back() > kMostJsonKeys) {
            throw error_at(text, i, file, concat("an object has more keys than the limit of ", kMostJsonKeys));
        } else if (letter == '\0') {
            // The parser would take it for the end of the file.
            throw error_at(text, i, file, "unexpected zero byte");
        }
        before_last = text[last];
        last = i;
    }
    return prepared;
}

/// The parser's own explanation, without its code and position.
std::string explanation(const Json::exception& error) {
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::size_t start = dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3;
    return std::string(message.substr(start, message.find("; last read") - start).substr(0, 200));
}

} // namespace

Json parse_json(std::string_view text, const std::string& file) {
    if (trim(text).empty()) {
        throw Error({file, 1, 1}, "not valid JSON at line 1, column 1: the file is empty");
    }
    try {
        return Json::parse(prepare(text, file), nullptr, true, true);
    } catch (const Json::parse_error& error) {
        throw error_at(text, std::clamp<std::size_t>(error.byte, 1, text.size() + 1) - 1, file, explanation(error));
    } catch (const Json::exception& error) {
        throw Error({file}, concat("not valid JSON: ", explanation(error)));
    }
}

void check_json(std::string_view text, const std::string& file) {
    if (!Json::accept(prepare(text, file), true)) {
        parse_json(text, file);
    }
}

std::optional<double> json_number(const Json& value) {
    if (value.is_number()) {
        return value.get<double>();
    }
    return value.is_string() ? parse_number(value.get_ref<const std::string&>()) : std::nullopt;
}

std::optional<bool> json_yes(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    const std::optional<double> number = json_number(value);
    const std::string word = value.is_string() ? keyword(value.get_ref<const std::string&>()) : "";
    if (number == 1.0 || word == "true" || word == "yes") {
        return true;
    }
    if (number == 0.0 || word == "false" || word == "no") {
        return false;
    }
    return std::nullopt;
}

std::string describe(const Json& value) {
    constexpr std::size_t kLongest = 60;
    if (value.is_string()) {
        return quote(value.get_ref<const std::string&>());
    }
    return shortened(value.dump(-1, ' ', true, Json::error_handler_t::replace), kLongest);
}

} // namespace carmine
