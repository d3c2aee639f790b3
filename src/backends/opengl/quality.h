#pragma once

namespace carmine {

struct Gl;

/// What a graphics driver can afford.
struct Quality {
    /// Asks the present context. A renderer that runs on the CPU gets less of everything.
    static Quality of(const Gl& gl);

    int samples = 0;
    int shadow_texels = 0;
    bool soft_shadows = false;
    /// 1 for none.
    float anisotropy = 1;
    int largest_texture = 0;
};

} // namespace carmine
