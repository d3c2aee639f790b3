#include "draw/text/text_runs.h"

#include <fribidi/fribidi.h>
#include <hb.h>

#include <algorithm>
#include <new>
#include <numeric>

#include "draw/text/font_library.h"

namespace carmine {

namespace {

/// A line as Unicode's bidirectional algorithm lays it out.
struct BidiLine {
    /// For each character, how many times the direction has turned: odd reads from right to left.
    std::vector<FriBidiLevel> levels;
    /// The characters' indices, from left to right.
    std::vector<FriBidiStrIndex> order;
};

BidiLine lay_out(std::span<const std::uint32_t> characters) {
    const auto length = static_cast<FriBidiStrIndex>(characters.size());
    std::vector<FriBidiCharType> types(length);
    std::vector<FriBidiBracketType> brackets(length);
    fribidi_get_bidi_types(characters.data(), length, types.data());
    fribidi_get_bracket_types(characters.data(), length, types.data(), brackets.data());

    BidiLine line{std::vector<FriBidiLevel>(length), std::vector<FriBidiStrIndex>(length)};
    std::iota(line.order.begin(), line.order.end(), 0);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, line.levels.data()) ==
            0 ||
        fribidi_reorder_line(0, types.data(), length, 0, direction, line.levels.data(), nullptr, line.order.data()) ==
            0) {
        throw std::bad_alloc();
    }
    return line;
}

/// Spaces, digits and punctuation take the script of the letter before them, or else of the first one.
std::vector<hb_script_t> scripts_of(std::span<const std::uint32_t> characters) {
    const auto is_shared = [](hb_script_t script) {
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    };
    hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
    std::vector<hb_script_t> scripts;
    scripts.reserve(characters.size());
    for (const std::uint32_t character : characters) scripts.push_back(hb_unicode_script(unicode, character));

    const auto first = std::ranges::find_if_not(scripts, is_shared);
    hb_script_t last = first == scripts.end() ? HB_SCRIPT_COMMON : *first;
    for (hb_script_t& script : scripts) {
        if (!is_shared(script)) last = script;
        script = last;
    }
    return scripts;
}

} // namespace

std::vector<TextRun> split_runs(std::span<const std::uint32_t> characters, Font& font, FontLibrary& fonts) {
    if (characters.empty()) return {};
    const auto [levels, order] = lay_out(characters);
    const std::vector<hb_script_t> scripts = scripts_of(characters);

    std::vector<TextRun> runs;
    for (const std::size_t i : order) {
        Font* owner = font.has(characters[i]) || !fonts.built_in().has(characters[i]) ? &font : &fonts.built_in();
        const bool backward = FRIBIDI_LEVEL_IS_RTL(levels[i]) != 0;
        const auto continues = [&](const TextRun& run) {
            return run.font == owner && scripts[run.start] == scripts[i] && levels[run.start] == levels[i] &&
                   (backward ? i + 1 == run.start : i == run.start + run.length);
        };
        if (runs.empty() || !continues(runs.back())) {
            runs.push_back({.start = i, .font = owner, .script = scripts[i], .right_to_left = backward});
        }
        runs.back().start = std::min(runs.back().start, i);
        ++runs.back().length;
    }
    return runs;
}

} // namespace carmine
