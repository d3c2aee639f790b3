#include "core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/unicode.h"

namespace carmine {

namespace {

constexpr std::size_t kLongestQuoted = 200;

/// Edits between two words, where swapping neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

} // namespace

void detail::append(std::string& out, std::string_view text) { out += text; }

void detail::append(std::string& out, double number) {
    std::array<char, 32> digits{};
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
        text = text.substr(0, text.find_last_not_of(kSpaces) + 1);
        text.remove_prefix(text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0);
        text.remove_suffix(text.ends_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0);
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter += 'a' - 'A';
        }
    }
    return result;
}

std::string keyword(std::string_view text) { return lowercase(trim(text)); }

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find_first_of(separators)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        result.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return result;
}

std::string printable(std::string_view text) {
    constexpr std::string_view kHex = "0123456789ABCDEF";
    std::string result;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '\n') {
            result += "\\n";
        } else if ((byte < 0x20 && letter != '\t') || byte == 0x7F) {
            result += {'\\', 'x', kHex[byte >> 4U], kHex[byte & 0xFU]};
        } else {
            result += letter;
        }
    }
    return result;
}

std::string quote(std::string_view text) { return concat("\"", printable(shortened(text, kLongestQuoted)), "\""); }

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<std::string> nearest(std::string_view word, std::span<const std::string_view> candidates) {
    if (word.size() > kLongestQuoted) {
        return std::nullopt;
    }
    const std::string wanted = keyword(word);
    std::optional<std::string> best;
    std::size_t best_distance = std::max<std::size_t>(1, (wanted.size() + 1) / 3) + 1;
    for (const std::string_view candidate : candidates) {
        if (std::max(candidate.size(), wanted.size()) - std::min(candidate.size(), wanted.size()) >= best_distance) {
            continue;
        }
        const std::size_t distance = edit_distance(wanted, lowercase(candidate));
        if (distance < best_distance) {
            best_distance = distance;
            best = candidate;
        }
    }
    return best;
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates) {
    const std::optional<std::string> match = nearest(word, candidates);
    return match ? concat("; did you mean ", quote(*match), "?") : "";
}

} // namespace carmine
