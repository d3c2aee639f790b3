#pragma once

#include <sndfile.h>

#include <memory>
#include <span>
#include <vector>

#include "backends/openal/mp3_reader.h"
#include "os/file.h"

namespace carmine {

struct Clip;

struct CloseSoundFile {
    void operator()(SNDFILE* file) const { sf_close(file); }
};
using SoundFile = std::unique_ptr<SNDFILE, CloseSoundFile>;

/// Reads a clip as one or two channels, however many its file has.
class Decoder {
public:
    /// Longer clips are decoded as they play, and shorter ones are kept in memory.
    static constexpr double kLongestKept = 10;

    /// Throws an Error that names the file.
    Decoder(const Clip& clip, int channels);

    /// The seconds that a clip lasts. Reads as much as would be kept, and throws Error if that is damaged.
    static double measure(const Clip& clip);

    int rate() const { return info_.samplerate; }
    int channels() const { return channels_; }
    double seconds() const { return static_cast<double>(info_.frames) / rate(); }

    /// Gives how many samples it wrote: fewer than there is room for only at the end.
    std::size_t read(std::span<float> samples, bool loop) noexcept;
    std::vector<float> read_all();

private:
    void open_as_mp3(const Clip& clip);
    bool rewind();
    sf_count_t fill_block(sf_count_t frames);
    std::size_t read_block(std::span<float> samples);

    os::File source_;
    SF_INFO info_{};
    /// It has one of these two.
    SoundFile file_;
    std::unique_ptr<Mp3Reader> mp3_;
    int channels_;
    std::vector<float> block_;
    bool damaged_ = false;
};

} // namespace carmine
