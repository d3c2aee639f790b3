#include "draw/text/line_shaper.h"

#include <hb.h>

#include <memory>

#include "core/files.h"
#include "core/unicode.h"
#include "draw/text/font.h"
#include "draw/text/text_runs.h"

namespace carmine {

namespace {

/// Past this, every line is forgotten. Those still on screen cost one frame's shaping to learn again.
constexpr std::size_t kMostMemory = 4 * kMegabyte;
constexpr std::size_t kEntryOverhead = 128;
constexpr std::size_t kTabSpaces = 4;

std::vector<std::uint32_t> visible_characters(std::string_view line) {
    std::vector<std::uint32_t> characters;
    for (const char32_t character : to_utf32(line)) {
        if (character == '\t') {
            characters.insert(characters.end(), kTabSpaces, ' ');
        } else if (character >= ' ' && (character < 0x7F || character >= 0xA0)) {
            characters.push_back(character);
        }
    }
    return characters;
}

void append_run(const TextRun& run, const std::vector<std::uint32_t>& characters, hb_buffer_t* buffer,
                ShapedLine& line) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, characters.data(), static_cast<int>(characters.size()), run.start,
                             static_cast<int>(run.length));
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.script));
    hb_buffer_set_direction(buffer, run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_shape(run.font->shaper(), buffer, nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, &count);
    const double unit = run.font->unit();
    for (unsigned i = 0; i < count; ++i) {
        line.glyphs.push_back(
            {run.font, glyphs[i].codepoint, line.width + (places[i].x_offset * unit), -places[i].y_offset * unit});
        line.width += places[i].x_advance * unit;
    }
}

} // namespace

const ShapedLine& LineShaper::shape(std::string_view line, Font& font) {
    key_.assign(line).append("\n").append(std::to_string(font.id()));
    if (const auto known = lines_.find(key_); known != lines_.end()) return known->second;

    const std::vector<std::uint32_t> characters = visible_characters(line);
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
    ShapedLine shaped;
    shaped.glyphs.reserve(characters.size());
    for (const TextRun& run : split_runs(characters, font, fonts_)) append_run(run, characters, buffer.get(), shaped);

    if (memory_ > kMostMemory) {
        lines_.clear();
        memory_ = 0;
    }
    memory_ += kEntryOverhead + key_.size() + (shaped.glyphs.capacity() * sizeof(ShapedGlyph));
    return lines_.emplace(key_, std::move(shaped)).first->second;
}

} // namespace carmine
