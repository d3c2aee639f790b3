#include <webp/decode.h>

#include "assets/image/formats.h"
#include "core/error.h"

namespace carmine {

Image decode_webp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK) {
        throw_damaged_image("WebP", "its header is damaged");
    }
    if (features.has_animation != 0) {
        throw Error("this WebP image is animated; export its frames as a sprite sheet");
    }
    Image image = blank_image(features.width, features.height);
    if (WebPDecodeRGBAInto(data, bytes.size(), image.pixels.data(), image.pixels.size(), image.width * 4) == nullptr) {
        throw_damaged_image("WebP", "it is damaged or cut short");
    }
    return image;
}

} // namespace carmine
