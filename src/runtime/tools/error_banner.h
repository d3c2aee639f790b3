#pragma once

#include <string>
#include <vector>

namespace carmine {

class Canvas;

/// Shows the latest error along the bottom of the window, for a maker who is not watching the terminal.
class ErrorBanner {
public:
    /// Draws nothing when `error` is empty.
    void draw(Canvas& canvas, const std::string& error);

private:
    std::string error_;
    std::vector<std::string> lines_;
};

} // namespace carmine
