#include "backends/sdl/text_input.h"

#include <SDL3/SDL_keyboard.h>

#include <array>
#include <utility>

namespace carmine {

namespace {

/// A script may read in some frames only, as fixed_update does, and a pause would drop a half-typed accent.
constexpr std::chrono::seconds kLinger{1};

/// Zero when it has none.
SDL_Keycode character_of(const SDL_KeyboardEvent& key) {
    if ((key.mod & (SDL_KMOD_CTRL | SDL_KMOD_ALT)) != 0) return 0;
    const SDL_Keycode code = SDL_GetKeyFromScancode(key.scancode, key.mod, false);
    const bool printable = code >= SDLK_SPACE && code != SDLK_DELETE && code < SDLK_EXTENDED_MASK;
    return printable ? code : 0;
}

} // namespace

void TextInput::update() {
    const auto now = std::chrono::steady_clock::now();
    if (std::exchange(wanted_, false)) needed_until_ = now + kLinger;
    const bool needed = now < needed_until_;
    // A press that was left waiting must be handled as it was fetched, or it would type twice or not at all.
    if (needed == SDL_TextInputActive(window_) || SDL_HasEvent(SDL_EVENT_KEY_DOWN)) return;
    if (needed) {
        SDL_StartTextInput(window_);
    } else {
        SDL_StopTextInput(window_);
    }
}

void TextInput::handle(const SDL_Event& event, std::string& text) const {
    if (event.type == SDL_EVENT_TEXT_INPUT) {
        text += event.text.text;
    } else if (event.type == SDL_EVENT_KEY_DOWN && !SDL_TextInputActive(window_)) {
        if (const SDL_Keycode character = character_of(event.key); character != 0) {
            std::array<char, 4> bytes{};
            text.append(bytes.data(), SDL_UCS4ToUTF8(character, bytes.data()));
        }
    }
}

} // namespace carmine
