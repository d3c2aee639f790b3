#include "base_color.glsl"

void main() {
#ifdef ALPHA_MASK
    if (base_color().a < alpha_cutoff) {
        discard;
    }
#endif
}
