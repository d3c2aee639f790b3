#include "backends/openal/mp3_reader.h"

#include <mpg123.h>

#include <array>
#include <cstdio>

namespace carmine {

void Mp3Reader::Delete::operator()(mpg123_handle* handle) const { mpg123_delete(handle); }

std::unique_ptr<Mp3Reader> Mp3Reader::open(std::string_view file) {
    auto reader = std::make_unique<Mp3Reader>();
    reader->frames_ = mp3_frames(file);
    return !reader->frames_.bytes.empty() && reader->start() ? std::move(reader) : nullptr;
}

bool Mp3Reader::start() {
    handle_.reset(mpg123_new(nullptr, nullptr));
    mpg123_handle* handle = handle_.get();
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT, 0);
    mpg123_reader64(handle, read_bytes, seek_bytes, nullptr);
    if (mpg123_open_handle64(handle, this) != MPG123_OK) return false;
    if (mpg123_getformat(handle, &rate_, &channels_, nullptr) != MPG123_OK) return false;
    // In a file that was joined from several, the later parts are converted to the format of the first.
    mpg123_format_none(handle);
    mpg123_format(handle, rate_, channels_, MPG123_ENC_FLOAT_32);
    if (frames_.mixed_formats) return count_by_decoding();
    if (mpg123_scan(handle) != MPG123_OK) return false;
    length_ = mpg123_length64(handle);
    return length_ >= 0;
}

bool Mp3Reader::count_by_decoding() {
    std::array<float, 4096> samples{};
    while (const std::size_t count = read(samples)) {
        length_ += static_cast<std::int64_t>(count) / channels_;
    }
    return rewind();
}

std::size_t Mp3Reader::read(std::span<float> samples) {
    std::size_t bytes = 0;
    while (mpg123_read(handle_.get(), samples.data(), samples.size_bytes(), &bytes) == MPG123_NEW_FORMAT &&
           bytes == 0) {
    }
    return bytes / sizeof(float);
}

bool Mp3Reader::rewind() { return mpg123_seek64(handle_.get(), 0, SEEK_SET) == 0; }

int Mp3Reader::read_bytes(void* self, void* bytes, std::size_t room, std::size_t* count) {
    Mp3Reader& reader = *static_cast<Mp3Reader*>(self);
    *count = reader.frames_.bytes.copy(static_cast<char*>(bytes), room, reader.position_);
    reader.position_ += *count;
    return 0;
}

std::int64_t Mp3Reader::seek_bytes(void* self, std::int64_t offset, int whence) {
    Mp3Reader& reader = *static_cast<Mp3Reader*>(self);
    const auto size = static_cast<std::int64_t>(reader.frames_.bytes.size());
    if (whence == SEEK_CUR) offset += static_cast<std::int64_t>(reader.position_);
    if (whence == SEEK_END) offset += size;
    if (offset < 0 || offset > size) return -1;
    reader.position_ = offset;
    return offset;
}

} // namespace carmine
