#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "net/link.h"

namespace carmine::net {

/// Asks a server why a room has ended. A room that is killed says nothing, and its TLS keys die with it, so the answer
/// comes over a new connection to the process that outlived it.
class Inquiry {
public:
    /// Only the holder of the certificate with that fingerprint is believed. Throws Error.
    Inquiry(const Address& server, std::uint32_t route, std::string fingerprint);

    /// Nothing while it waits. Then the server's words, which are empty if it gave none.
    std::optional<std::string> poll();

private:
    Link link_;
    std::string fingerprint_;
    double began_;
};

} // namespace carmine::net
