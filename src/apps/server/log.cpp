#include "apps/server/log.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "apps/server/events.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr long kBytesPerSecond = 256L * 1024;
constexpr std::size_t kLongestLine = 8192;

} // namespace

void log_line(std::FILE* stream, std::string_view line) {
    const std::string whole = concat(line, "\n");
    std::fwrite(whole.data(), 1, whole.size(), stream);
    std::fflush(stream);
}

std::string quoted_room(std::string_view room) {
    std::string result = "\"";
    for (const char letter : printable(room)) {
        if (letter == '"' || letter == '\\') {
            result += '\\';
        }
        result += letter;
    }
    return result + '"';
}

std::string log_prefix(std::string_view room) { return concat("[room ", quoted_room(room), "] "); }

RoomOutput::RoomOutput(int pipe, std::FILE* stream, std::string prefix)
    : pipe_(pipe), stream_(stream), prefix_(std::move(prefix)) {
    ::fcntl(pipe, F_SETFL, O_NONBLOCK);
}

void RoomOutput::watch(Events& events, double now) {
    if (now >= allowance_ends_) {
        allowance_ = kBytesPerSecond;
        allowance_ends_ = now + 1;
    }
    if (open_ && allowance_ > 0) {
        events.on_readable(pipe_.get(), [this] { read_some(); });
    }
}

void RoomOutput::finish() {
    allowance_ = kBytesPerSecond;
    while (allowance_ > 0 && read_some()) {
    }
    if (!line_.empty()) {
        end_line();
    }
}

bool RoomOutput::read_some() {
    std::array<char, 4096> bytes;
    const ssize_t count = ::read(pipe_.get(), bytes.data(), bytes.size());
    if (count <= 0) {
        open_ = count < 0 && (errno == EAGAIN || errno == EINTR);
        return false;
    }
    allowance_ -= count;
    for (const char byte : std::string_view(bytes.data(), count)) {
        if (byte != '\n') {
            line_ += byte;
        }
        if (byte == '\n' || line_.size() >= kLongestLine) {
            end_line();
        }
    }
    return true;
}

void RoomOutput::end_line() {
    allowance_ -= static_cast<long>(prefix_.size());
    log_line(stream_, prefix_ + printable(line_));
    line_.clear();
}

} // namespace carmine
