#pragma once

namespace carmine {

struct Gl;

/// What a graphics driver can afford.
struct Quality {
    /// Asks the present context.
    static Quality of(const Gl& gl);

    /// It draws on the CPU, where smooth edges and soft shadows would halve the frame rate.
    bool software = false;
    int samples = 0;
    int shadow_texels = 0;
    /// 1 for none.
    float anisotropy = 1;
    int largest_texture = 0;
};

} // namespace carmine
