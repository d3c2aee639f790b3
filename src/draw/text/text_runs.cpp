#include "draw/text/text_runs.h"

#include <hb.h>

#include <algorithm>

#include "draw/text/font_library.h"

namespace carmine {

namespace {

/// Spaces and punctuation have no direction of their own.
enum class Kind : std::uint8_t { Neutral, Digit, LeftToRight, RightToLeft };

struct Mark {
    Kind kind = Kind::Neutral;
    hb_script_t script = HB_SCRIPT_COMMON;
    /// How many times the direction has turned: odd reads from right to left.
    int level = 0;
};

bool is_letter(const Mark& mark) { return mark.kind == Kind::LeftToRight || mark.kind == Kind::RightToLeft; }

std::vector<Mark> classify(std::span<const std::uint32_t> characters) {
    hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
    std::vector<Mark> marks;
    for (const std::uint32_t character : characters) {
        const hb_script_t script = hb_unicode_script(unicode, character);
        if (hb_unicode_general_category(unicode, character) == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER) {
            marks.push_back({Kind::Digit});
        } else if (script == HB_SCRIPT_INHERITED && !marks.empty()) {
            marks.push_back(marks.back());
        } else if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) {
            marks.push_back({Kind::Neutral});
        } else {
            const bool backward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
            marks.push_back({backward ? Kind::RightToLeft : Kind::LeftToRight, script});
        }
    }
    // The point of 1.5 and the colon of 2:30 belong to their numbers.
    for (std::size_t i = 1; i + 1 < marks.size(); ++i) {
        const bool between = marks[i - 1].kind == Kind::Digit && marks[i + 1].kind == Kind::Digit;
        if (between && marks[i].kind == Kind::Neutral && characters[i] != ' ') marks[i].kind = Kind::Digit;
    }
    return marks;
}

/// Gives each character a level, and each one that is no letter the script of the letter before it.
void resolve(std::vector<Mark>& marks) {
    const auto first = std::ranges::find_if(marks, is_letter);
    if (first == marks.end()) return;
    const int base = first->kind == Kind::RightToLeft ? 1 : 0;
    Mark letter = *first;
    auto neutrals = marks.begin();
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const bool was_backward = letter.kind == Kind::RightToLeft;
        if (is_letter(*mark)) letter = *mark;
        mark->script = letter.script;
        mark->level = base;
        if (mark->kind == Kind::Neutral) continue;

        const bool backward = letter.kind == Kind::RightToLeft;
        const int level = backward ? 1 : 2 * base;
        mark->level = backward && mark->kind == Kind::Digit ? 2 : level;
        for (; neutrals != mark; ++neutrals) neutrals->level = backward == was_backward ? level : base;
        ++neutrals;
    }
}

/// Reverses each stretch of runs at `level` or deeper.
void reverse_level(std::vector<TextRun>& runs, const std::vector<Mark>& marks, int level) {
    const auto deep = [&](const TextRun& run) { return marks[run.start].level >= level; };
    for (auto from = runs.begin(); from != runs.end();) {
        from = std::find_if(from, runs.end(), deep);
        const auto to = std::find_if_not(from, runs.end(), deep);
        std::reverse(from, to);
        from = to;
    }
}

} // namespace

std::vector<TextRun> split_runs(std::span<const std::uint32_t> characters, Font& font, FontLibrary& fonts) {
    std::vector<Mark> marks = classify(characters);
    resolve(marks);

    std::vector<TextRun> runs;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        Font* owner = font.has(characters[i]) || !fonts.built_in().has(characters[i]) ? &font : &fonts.built_in();
        const Mark& mark = marks[i];
        if (i == 0 || runs.back().font != owner || mark.script != marks[i - 1].script ||
            mark.level != marks[i - 1].level) {
            runs.push_back({.start = i, .font = owner, .script = mark.script, .right_to_left = mark.level == 1});
        }
        ++runs.back().length;
    }
    reverse_level(runs, marks, 2);
    reverse_level(runs, marks, 1);
    return runs;
}

} // namespace carmine
