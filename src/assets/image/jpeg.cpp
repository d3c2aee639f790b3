#include <turbojpeg.h>

#include <memory>
#include <new>

#include "assets/image/formats.h"

namespace carmine {

namespace {

/// Encoders write about ten. A file of thousands would take minutes to decode.
constexpr int kMostScans = 200;

/// Print programs store inks inverted, so that 255 means none.
void cmyk_to_rgba(Image& image) {
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        std::uint8_t* pixel = &image.pixels[at];
        for (int channel = 0; channel < 3; ++channel) pixel[channel] = ((pixel[channel] * pixel[3]) + 127) / 255;
        pixel[3] = 255;
    }
}

/// Some cameras leave stray bytes between markers, which libjpeg warns of. Its other warnings mean lost pixels.
void check(tjhandle decoder, int status) {
    if (status == 0) return;
    const std::string_view cause = tj3GetErrorStr(decoder);
    if (tj3GetErrorCode(decoder) == TJERR_WARNING && cause.find("extraneous bytes") != std::string_view::npos) return;
    throw_damaged_image("JPEG", cause);
}

} // namespace

Image decode_jpeg(std::string_view bytes) {
    const std::unique_ptr<void, void (*)(tjhandle)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    tjhandle decoder = owner.get();
    if (decoder == nullptr) throw std::bad_alloc();
    tj3Set(decoder, TJPARAM_SCANLIMIT, kMostScans);

    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    check(decoder, tj3DecompressHeader(decoder, data, bytes.size()));
    Image image = blank_image(tj3Get(decoder, TJPARAM_JPEGWIDTH), tj3Get(decoder, TJPARAM_JPEGHEIGHT));

    const int space = tj3Get(decoder, TJPARAM_COLORSPACE);
    const bool inks = space == TJCS_CMYK || space == TJCS_YCCK;
    check(decoder, tj3Decompress8(decoder, data, bytes.size(), image.pixels.data(), 0, inks ? TJPF_CMYK : TJPF_RGBA));
    if (inks) cmyk_to_rgba(image);
    return image;
}

} // namespace carmine
