#include "runtime/tools/error_banner.h"

#include <algorithm>

#include "core/text.h"
#include "draw/canvas/canvas.h"

namespace carmine {

namespace {

constexpr std::size_t kMostLines = 4;
/// The text's size is the canvas's height over this.
constexpr double kRows = 42;
constexpr double kLineHeight = 1.3;
constexpr Color kBackground{120, 8, 24, 235};

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, double size, double width) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(text, " ")) {
        if (!lines.back().empty() && canvas.text_width(concat(lines.back(), word), size) > width) {
            if (lines.size() == kMostLines) {
                break;
            }
            lines.emplace_back();
        }
        lines.back() += concat(word, " ");
    }
    return lines;
}

} // namespace

void ErrorBanner::draw(Canvas& canvas, const std::string& error) {
    if (error.empty()) {
        return;
    }
    const Extent room = canvas.size();
    const double size = std::max(room.height / kRows, 4.0);
    if (error != error_) {
        error_ = error;
        lines_ = wrap(canvas, split(error, "\n").front(), size, room.width - (2 * size));
    }
    const double height = (static_cast<double>(lines_.size()) * kLineHeight + 1) * size;
    double y = room.height - height;
    canvas.rect({0, y, static_cast<double>(room.width), height}, kBackground);
    y += size / 2;
    for (const std::string& line : lines_) {
        canvas.text(line, {.x = size, .y = y, .size = size});
        y += kLineHeight * size;
    }
}

} // namespace carmine
