#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "backends/openal/mp3_frames.h"

struct mpg123_handle_struct;

namespace carmine {

/// Decodes an MP3. libsndfile would refuse many that every player takes, and guess the length of others.
class Mp3Reader {
public:
    /// Nothing when the bytes are damaged, or no MP3.
    static std::unique_ptr<Mp3Reader> open(std::string_view file);

    int rate() const { return static_cast<int>(rate_); }
    int channels() const { return channels_; }
    /// In samples of one channel, counted and not estimated.
    std::int64_t length() const { return length_; }

    /// Gives how many samples it wrote, the channels by turns.
    std::size_t read(std::span<float> samples);
    bool rewind();

private:
    struct Delete {
        void operator()(mpg123_handle_struct* handle) const;
    };

    static int read_bytes(void* self, void* bytes, std::size_t room, std::size_t* count);
    static std::int64_t seek_bytes(void* self, std::int64_t offset, int whence);
    bool start();
    /// mpg123's own count takes no account of a change of sample rate.
    bool count_by_decoding();

    Mp3Frames frames_;
    std::size_t position_ = 0;
    std::unique_ptr<mpg123_handle_struct, Delete> handle_;
    long rate_ = 0;
    int channels_ = 0;
    std::int64_t length_ = 0;
};

} // namespace carmine
