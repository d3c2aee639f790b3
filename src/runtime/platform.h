#pragma once

#include "core/image.h"
#include "draw/extent.h"

namespace carmine {

struct DrawList;
struct InputSnapshot;

/// Where a game's input comes from and its pictures go: a window, or nothing.
class Platform {
public:
    Platform() = default;
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    virtual ~Platform() = default;

    /// Replaces `snapshot` with what has happened since the last call.
    virtual void poll(InputSnapshot& snapshot) = 0;
    /// The size of a picture, in pixels. Never zero.
    virtual Extent size() const = 0;
    /// Shows a frame, and waits until the next is due.
    virtual void present(const DrawList& list) = 0;
    /// Draws a frame into memory.
    virtual Image capture(const DrawList& list) = 0;
    /// Hides the pointer and keeps it in the window. Cheap when nothing changes.
    virtual void set_mouse_locked(bool locked) = 0;
};

} // namespace carmine
