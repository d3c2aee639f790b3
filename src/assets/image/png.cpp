#include <png.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <new>

#include "assets/image/formats.h"
#include "assets/image_codec.h"
#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace {

/// libpng's simplified reader corrects gamma and so changes the colours that an artist chose. This one keeps them.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read() {
        if (info_ == nullptr) throw std::bad_alloc();
        guarded([this] { read_header(); });
        Image image = blank_image(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        guarded([this, &image] { read_pixels(image); });
        return image;
    }

private:
    /// libpng fails by longjmp, so a step may hold nothing that has a destructor.
    template <class Step>
    void guarded(Step step) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw_damaged_image("PNG", cause_.data());
        step();
    }

    void read_header() {
        png_set_read_fn(png_, this, on_read);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Skips text and colour profiles, which can inflate to any size.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
    }

    void read_pixels(Image& image) {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        const std::size_t stride = static_cast<std::size_t>(image.width) * 4;
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < image.height; ++y) png_read_row(png_, &image.pixels[y * stride], nullptr);
        }
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the file is cut short");
        std::memcpy(out, unread.data(), count);
        unread.remove_prefix(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        auto& cause = static_cast<PngReader*>(png_get_error_ptr(png))->cause_;
        std::snprintf(cause.data(), cause.size(), "%s", message);
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::array<char, 128> cause_{};
    std::string_view unread_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Image decode_png(std::string_view bytes) { return PngReader(bytes).read(); }

std::string encode_png(const Image& image) {
    if (image.width <= 0 || image.height <= 0 ||
        image.pixels.size() != static_cast<std::size_t>(image.width) * image.height * 4) {
        throw ArgumentError(
            concat(image.pixels.size(), " bytes are not an image of ", image.width, " by ", image.height, " pixels"));
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.width;
    png.height = image.height;
    png.format = PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        throw Error(concat("cannot make a PNG image: ", png.message));
    }
    bytes.resize(size);
    return bytes;
}

} // namespace carmine
