#include "backends/openal/decoder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "audio/sound_device.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "os/standard_streams.h"

namespace carmine {

namespace {

constexpr std::size_t kBlockFrames = 1024;
constexpr int kHighestRate = 384'000;
constexpr std::size_t kLargestMp3 = 1024 * kMegabyte;

[[noreturn]] void refuse(const Clip& clip, std::string_view reason) {
    throw Error({clip.file}, concat("cannot play this sound: ", reason));
}

bool is_mpeg(const SF_INFO& info) {
    const int encoding = info.format & SF_FORMAT_SUBMASK;
    return encoding >= SF_FORMAT_MPEG_LAYER_I && encoding <= SF_FORMAT_MPEG_LAYER_III;
}

/// A file of floats can hold anything, and one NaN would silence the mixer for good.
float tamed(float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F); }

} // namespace

Decoder::Decoder(const Clip& clip, int channels) : source_(os::File::open(clip.path)), channels_(channels) {
    if (!source_) refuse(clip, os::last_error().message());
    // The mixer's thread reads a stream, and must not wait for the disk.
    source_.prefetch();
    // The MP3 decoder writes its complaints to standard error.
    const os::SilencedStderr silenced;
    // libsndfile gets a descriptor of its own, as it closes the one that it fails to open.
    file_.reset(sf_open_fd(source_.duplicate().release(), SFM_READ, &info_, SF_TRUE));
    if (!file_ || is_mpeg(info_)) open_as_mp3(clip);
    if (info_.frames == SF_COUNT_MAX) refuse(clip, "it is damaged or cut short");
    if (rate() < 1 || rate() > kHighestRate) refuse(clip, concat("it claims ", rate(), " samples a second"));
    block_.resize(kBlockFrames * info_.channels);
}

void Decoder::open_as_mp3(const Clip& clip) {
    file_.reset();
    mp3_ = Mp3Reader::open(read_file(clip.path, clip.file, kLargestMp3));
    if (!mp3_) refuse(clip, "it is damaged, or is not a WAV, Ogg, MP3 or FLAC file");
    info_ = {.frames = mp3_->length(), .samplerate = mp3_->rate(), .channels = mp3_->channels()};
}

double Decoder::measure(const Clip& clip) {
    Decoder decoder(clip, 1);
    std::vector<float> samples(decoder.seconds() > kLongestKept ? kBlockFrames : decoder.info_.frames);
    const os::SilencedStderr silenced;
    const std::size_t count = decoder.read(samples, false);
    if (decoder.damaged_) refuse(clip, "it is damaged or cut short");
    if (count == 0) refuse(clip, "it holds no samples");
    return decoder.seconds();
}

std::size_t Decoder::read(std::span<float> samples, bool loop) noexcept {
    std::size_t filled = 0;
    while (filled < samples.size()) {
        std::size_t count = read_block(samples.subspan(filled));
        if (count == 0 && loop && rewind()) count = read_block(samples.subspan(filled));
        if (count == 0) break;
        filled += count;
    }
    return filled;
}

std::vector<float> Decoder::read_all() {
    std::vector<float> samples(info_.frames * channels_);
    const os::SilencedStderr silenced;
    samples.resize(read(samples, false));
    return samples;
}

bool Decoder::rewind() { return mp3_ ? mp3_->rewind() : sf_seek(file_.get(), 0, SEEK_SET) == 0; }

sf_count_t Decoder::fill_block(sf_count_t frames) {
    if (mp3_)
        return static_cast<sf_count_t>(mp3_->read(std::span(block_).first(frames * info_.channels))) / info_.channels;
    const sf_count_t count = sf_readf_float(file_.get(), block_.data(), frames);
    damaged_ = damaged_ || sf_error(file_.get()) != SF_ERR_NO_ERROR;
    return std::max<sf_count_t>(0, count);
}

std::size_t Decoder::read_block(std::span<float> samples) {
    const auto wanted = static_cast<sf_count_t>(std::min(kBlockFrames, samples.size() / channels_));
    const sf_count_t frames = fill_block(wanted);
    const auto read = std::span(block_).first(frames * info_.channels);
    std::ranges::transform(read, read.begin(), tamed);
    if (info_.channels == channels_) {
        std::ranges::copy(read, samples.begin());
    } else {
        for (sf_count_t i = 0; i < frames; ++i) {
            const auto frame = read.subspan(i * info_.channels, info_.channels);
            const float mean = std::accumulate(frame.begin(), frame.end(), 0.0F) / static_cast<float>(frame.size());
            std::ranges::fill(samples.subspan(i * channels_, channels_), mean);
        }
    }
    return frames * channels_;
}

} // namespace carmine
