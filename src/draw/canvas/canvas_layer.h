#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace carmine {

class CanvasBatcher;
class FontLibrary;
class TextPainter;

/// One sheet of the canvas, such as the sprites or the UI. It is painted only when a picture is wanted.
class CanvasLayer {
public:
    virtual ~CanvasLayer() = default;

    virtual void paint(CanvasBatcher& batcher, TextPainter& painter, FontLibrary& fonts) = 0;
    /// Appends the texts that it would paint, back to front.
    virtual void list_texts(std::vector<std::string>& texts) = 0;
};

/// As much of a text as a layer may paint.
std::string paintable_text(std::string_view text);

} // namespace carmine
