#include "backends/openal/devices.h"

#include <array>
#include <chrono>
#include <utility>

#include "backends/openal/decoder.h"
#include "backends/openal/mixer.h"
#include "core/clock.h"
#include "core/diagnostics.h"
#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace {

class Muted final : public SilentDevice {
public:
    double measure(const Clip& clip) override { return Decoder::measure(clip); }
};

class Speakers final : public SoundDevice {
public:
    explicit Speakers(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    double measure(const Clip& clip) override { return Decoder::measure(clip); }
    bool sounding(VoiceId id) const override { return working() && mixer_->sounding(id); }

    void mix(std::span<const Voice> voices) override {
        // First, so that no sound which ended during the silence is heard when the device is back.
        if (mixer_) mixer_->mix(voices);
        if (!voices.empty() && !working() && std::chrono::steady_clock::now() >= next_try_) open(voices);
    }

private:
    static constexpr std::chrono::seconds kRetry{2};

    bool working() const { return mixer_ && mixer_->connected(); }

    void open(std::span<const Voice> voices) {
        if (mixer_) {
            mixer_->reopen_speakers();
        } else {
            mixer_ = Mixer::open_speakers();
            if (mixer_) mixer_->mix(voices);
        }
        next_try_ = std::chrono::steady_clock::now() + kRetry;
        if (!working() && !std::exchange(warned_, true)) {
            diagnostics_.warning({}, "the game is silent, as no sound device opens; to see why, run it with "
                                     "ALSOFT_LOGLEVEL=3");
        }
    }

    Diagnostics& diagnostics_;
    std::unique_ptr<Mixer> mixer_;
    std::chrono::steady_clock::time_point next_try_;
    bool warned_ = false;
};

class Recorder final : public SoundDevice {
public:
    explicit Recorder(std::string path) : path_(std::move(path)), mixer_(Mixer::open_loopback(kRate)) {
        if (!mixer_) fail("OpenAL has no loopback device");
        SF_INFO format{.samplerate = kRate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
        file_.reset(sf_open(path_.c_str(), SFM_WRITE, &format));
        if (!file_) fail(sf_strerror(nullptr));
        sf_command(file_.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    }

    double measure(const Clip& clip) override { return Decoder::measure(clip); }
    bool sounding(VoiceId id) const override { return mixer_->sounding(id); }

    void mix(std::span<const Voice> voices) override {
        std::array<float, 2 * kStepFrames> samples{};
        mixer_->mix(voices);
        mixer_->render(samples);
        if (sf_writef_float(file_.get(), samples.data(), kStepFrames) != kStepFrames) fail(sf_strerror(file_.get()));
    }

private:
    static constexpr int kRate = 44'100;
    static constexpr sf_count_t kStepFrames = 735;
    static_assert(static_cast<double>(kStepFrames) / kRate == Clock::kFixedDelta);

    [[noreturn]] void fail(std::string_view reason) const {
        throw Error({path_}, concat("cannot write the sound: ", reason));
    }

    std::string path_;
    std::unique_ptr<Mixer> mixer_;
    SoundFile file_;
};

} // namespace

std::unique_ptr<SoundDevice> open_speakers(Diagnostics& diagnostics) { return std::make_unique<Speakers>(diagnostics); }

std::unique_ptr<SoundDevice> open_sound_recorder(const std::string& path) { return std::make_unique<Recorder>(path); }

std::unique_ptr<SoundDevice> open_muted_device() { return std::make_unique<Muted>(); }

} // namespace carmine
