#include "backends/sdl/dead_keys.h"

#include <SDL3/SDL_events.h>

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

// Last, because of its macros.
#include <X11/Xutil.h>

namespace carmine {

namespace {

/// X11's key codes are the kernel's plus this.
constexpr unsigned kKeyCodeOffset = 8;

/// The USB usage number for each of the kernel's key codes. Modifiers are left out, since they are never swallowed,
/// and so is Backspace, which must take the accent back and erase nothing else.
// clang-format off
constexpr std::array<std::uint8_t, 128> kScancodes{
      0,  41,  30,  31,  32,  33,  34,  35,  36,  37,  38,  39,  45,  46,   0,  43,
     20,  26,   8,  21,  23,  28,  24,  12,  18,  19,  47,  48,  40,   0,   4,  22,
      7,   9,  10,  11,  13,  14,  15,  51,  52,  53,   0,  49,  29,  27,   6,  25,
      5,  17,  16,  54,  55,  56,   0,  85,   0,  44,   0,  58,  59,  60,  61,  62,
     63,  64,  65,  66,  67,   0,  71,  95,  96,  97,  86,  92,  93,  94,  87,  89,
     90,  91,  98,  99,   0,   0, 100,  68,  69,   0,   0,   0,   0,   0,   0,   0,
     88,   0,  84,  70,   0,   0,  74,  82,  75,  80,  79,  77,  81,  78,  73,  76,
      0,   0,   0,   0,   0,   0,   0,  72,   0,   0,   0,   0,   0,   0,   0, 101,
};
// clang-format on

void add_event(unsigned code, bool down) {
    const unsigned index = code - kKeyCodeOffset;
    if (index >= kScancodes.size() || kScancodes[index] == 0) return;
    SDL_Event event{};
    event.key.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP;
    event.key.scancode = static_cast<SDL_Scancode>(kScancodes[index]);
    event.key.down = down;
    SDL_PushEvent(&event);
}

} // namespace

DeadKeys::DeadKeys(SDL_Window* window) : window_(window) {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
    // SDL has it loaded. Linking to it would make every game need X11.
    xlib_.reset(SDL_LoadObject("libX11.so.6"));
    lookup_string_ = SDL_LoadFunction(xlib_.get(), "XLookupString");
    const auto hook = [](void* self, XEvent* event) {
        static_cast<DeadKeys*>(self)->notice(*event);
        return true;
    };
    SDL_SetX11EventHook(hook, this);
}

DeadKeys::~DeadKeys() { SDL_SetX11EventHook(nullptr, nullptr); }

void DeadKeys::notice(XEvent& event) {
    // The composed text comes as a press with no key code.
    if ((event.type != KeyPress && event.type != KeyRelease) || event.xkey.keycode == 0) return;
    const unsigned code = event.xkey.keycode % added_.size();
    if (event.type == KeyRelease) {
        if (added_[code]) add_event(code, false);
        added_.reset(code);
        return;
    }
    KeySym symbol = NoSymbol;
    reinterpret_cast<decltype(&XLookupString)>(lookup_string_)(&event.xkey, nullptr, 0, &symbol, nullptr);
    if (IsModifierKey(symbol)) return;
    const bool dead = symbol >= XK_dead_grave && symbol <= XK_dead_longsolidusoverlay;
    const bool follows_dead = std::exchange(composing_, dead);
    if ((dead || follows_dead) && SDL_TextInputActive(window_)) {
        add_event(code, true);
        added_.set(code);
    }
}

} // namespace carmine
