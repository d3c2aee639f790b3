#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "os/descriptor.h"

namespace carmine {

class Events;

void log_line(std::FILE* stream, std::string_view line);
/// In double quotes that nothing in it can end, as both the log and Prometheus need it.
std::string quoted_room(std::string_view room);
/// What each line about a room begins with.
std::string log_prefix(std::string_view room);

/// Passes on what a room prints, with the room's name before each line.
class RoomOutput {
public:
    /// Takes over the reading end of a pipe.
    RoomOutput(int pipe, std::FILE* stream, std::string prefix);

    void watch(Events& events, double now);
    /// Passes on the rest, once the room has ended.
    void finish();

private:
    bool read_some();
    void end_line();

    os::Descriptor pipe_;
    std::FILE* stream_;
    std::string prefix_;
    std::string line_;
    bool open_ = true;
    /// The bytes that may still be read in this second. A room that prints more has to wait, and no other does.
    long allowance_ = 0;
    double allowance_ends_ = 0;
};

} // namespace carmine
