#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace carmine::os {

/// An IPv4 or IPv6 address and a port, in the system's own form.
struct Address {
    alignas(std::uint64_t) std::array<std::byte, 128> storage{};
    std::uint32_t size = 0;

    bool is_ipv6() const;
    int port() const;
    /// `127.0.0.1:7777` or `[::1]:7777`.
    std::string text() const;
};

/// An IPv6 address may be in brackets. Empty when there are none. Unless `numeric`, it may wait for the name service.
std::vector<Address> resolve(const std::string& name, int port, bool numeric);

} // namespace carmine::os
