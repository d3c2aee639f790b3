#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "assets/image/formats.h"
#include "core/text.h"

namespace carmine {

namespace {

using Pixel = std::array<std::uint8_t, 4>;

constexpr std::size_t kFileHeaderSize = 14;
/// The sizes of the second header, which tell its versions apart.
constexpr std::uint32_t kCoreHeaderSize = 12;
constexpr std::uint32_t kInfoHeaderSize = 40;
constexpr std::uint32_t kAlphaHeaderSize = 56;

enum Compression : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masks = 3, AlphaMasks = 6 };

/// The bits of a pixel that a mask selects, stretched to 0-255.
std::uint8_t channel(std::uint32_t pixel, std::uint32_t mask) {
    if (mask == 0) return 0;
    const int shift = std::countr_zero(mask);
    const std::uint64_t most = mask >> shift;
    const std::uint64_t value = (pixel & mask) >> shift;
    return most == 255 ? value : ((value * 255) + (most / 2)) / most;
}

class BmpReader {
public:
    explicit BmpReader(std::string_view bytes) : bytes_(bytes) {}

    Image read() {
        read_header();
        if (bits_ <= 8) {
            read_palette();
        } else {
            read_masks();
        }
        if (has_runs()) {
            read_runs();
        } else {
            read_rows();
        }
        settle_alpha();
        return std::move(image_);
    }

private:
    /// A little-endian number of `size` bytes.
    std::uint32_t number(std::size_t at, std::size_t size) const {
        if (at + size > bytes_.size()) throw_damaged_image("BMP", "the file is cut short");
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < size; ++i) {
            value |= std::uint32_t{static_cast<std::uint8_t>(bytes_[at + i])} << (8 * i);
        }
        return value;
    }

    bool has_runs() const { return (compression_ == Runs8 && bits_ == 8) || (compression_ == Runs4 && bits_ == 4); }
    bool has_masks() const { return (compression_ == Masks || compression_ == AlphaMasks) && bits_ >= 16; }

    void read_header() {
        pixels_at_ = number(10, 4);
        header_size_ = number(kFileHeaderSize, 4);
        const bool core = header_size_ == kCoreHeaderSize;
        if (!core && header_size_ < kInfoHeaderSize) throw_damaged_image("BMP", "its header is of an unknown kind");
        const std::int64_t width = static_cast<std::int32_t>(core ? number(18, 2) : number(18, 4));
        const std::int64_t height = static_cast<std::int32_t>(core ? number(20, 2) : number(22, 4));
        top_down_ = height < 0;
        bits_ = number(core ? 24 : 28, 2);
        compression_ = core ? 0 : number(30, 4);
        if (bits_ != 24 && (!std::has_single_bit(bits_) || bits_ > 32)) {
            throw_damaged_image("BMP", concat("it has ", bits_, " bits a pixel"));
        }
        if (compression_ != Plain && !has_runs() && !has_masks()) {
            throw_damaged_image("BMP", "its compression is of an unknown kind");
        }
        image_ = blank_image(width, std::abs(height));
    }

    void read_palette() {
        const std::size_t entry = header_size_ == kCoreHeaderSize ? 3 : 4;
        palette_.fill({0, 0, 0, 255});
        std::size_t at = kFileHeaderSize + header_size_;
        for (std::size_t i = 0; i < (1U << bits_) && at + entry <= pixels_at_; ++i, at += entry) {
            const std::uint32_t rgb = number(at, 3);
            palette_[i] = {channel(rgb, 0xFF0000), channel(rgb, 0xFF00), channel(rgb, 0xFF), 255};
        }
    }

    void read_masks() {
        if (has_masks()) {
            const std::size_t count = compression_ == AlphaMasks || header_size_ >= kAlphaHeaderSize ? 4 : 3;
            for (std::size_t i = 0; i < count; ++i) masks_[i] = number(kFileHeaderSize + kInfoHeaderSize + (4 * i), 4);
        } else if (bits_ == 16) {
            masks_ = {0x7C00, 0x03E0, 0x001F, 0};
        } else {
            masks_ = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
        }
    }

    void put(std::int64_t x, std::int64_t row, const Pixel& pixel) {
        if (x >= image_.width || row >= image_.height) return;
        const std::int64_t y = top_down_ ? row : image_.height - 1 - row;
        std::memcpy(&image_.pixels[((y * image_.width) + x) * 4], pixel.data(), pixel.size());
    }

    /// The pixel numbered `x` among those packed from byte `at`.
    Pixel packed_pixel(std::size_t at, std::size_t x) const {
        const std::size_t bit = x * bits_;
        if (bits_ <= 8) return palette_[(number(at + (bit / 8), 1) >> (8 - bits_ - (bit % 8))) & ((1U << bits_) - 1)];
        const std::uint32_t value = number(at + (bit / 8), bits_ / 8);
        return {channel(value, masks_[0]), channel(value, masks_[1]), channel(value, masks_[2]),
                channel(value, masks_[3])};
    }

    void read_rows() {
        const std::size_t stride = ((static_cast<std::size_t>(image_.width) * bits_) + 31) / 32 * 4;
        for (int row = 0; row < image_.height; ++row) {
            for (int x = 0; x < image_.width; ++x) put(x, row, packed_pixel(pixels_at_ + (row * stride), x));
        }
    }

    /// Each pair of bytes is a count and what to repeat, or a zero and a command. Skipped pixels stay transparent.
    void read_runs() {
        constexpr std::uint32_t kEndOfRow = 0;
        constexpr std::uint32_t kEndOfImage = 1;
        constexpr std::uint32_t kSkip = 2;
        std::int64_t x = 0;
        std::int64_t row = 0;
        for (std::size_t at = pixels_at_; row < image_.height; at += 2) {
            const std::uint32_t count = number(at, 1);
            const std::uint32_t code = number(at + 1, 1);
            if (count > 0) {
                for (std::uint32_t i = 0; i < count && x < image_.width; ++i) {
                    put(x++, row, packed_pixel(at + 1, i % (8 / bits_)));
                }
            } else if (code == kEndOfRow) {
                x = 0;
                ++row;
            } else if (code == kEndOfImage) {
                return;
            } else if (code == kSkip) {
                at += 2;
                x += number(at, 1);
                row += number(at + 1, 1);
            } else {
                for (std::uint32_t i = 0; i < code; ++i) put(x++, row, packed_pixel(at + 2, i));
                at += ((code * bits_) + 15) / 16 * 2;
            }
        }
    }

    /// Most programs write no alpha, or zeros in its place; magenta then stands in for it.
    void settle_alpha() {
        std::vector<std::uint8_t>& pixels = image_.pixels;
        bool has_alpha = bits_ <= 8;
        for (std::size_t at = 3; at < pixels.size() && !has_alpha; at += 4) has_alpha = pixels[at] != 0;
        for (std::size_t at = 0; at < pixels.size(); at += 4) {
            if (pixels[at] == 255 && pixels[at + 1] == 0 && pixels[at + 2] == 255) {
                std::fill_n(&pixels[at], 4, 0);
            } else if (!has_alpha) {
                pixels[at + 3] = 255;
            }
        }
    }

    std::string_view bytes_;
    std::size_t pixels_at_ = 0;
    std::uint32_t header_size_ = 0;
    std::uint32_t bits_ = 0;
    std::uint32_t compression_ = Plain;
    bool top_down_ = false;
    std::array<Pixel, 256> palette_{};
    std::array<std::uint32_t, 4> masks_{};
    Image image_;
};

} // namespace

Image decode_bmp(std::string_view bytes) { return BmpReader(bytes).read(); }

} // namespace carmine
