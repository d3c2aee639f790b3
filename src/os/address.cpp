#include "os/address.h"

#include <netdb.h>
#include <netinet/in.h>

#include <bit>
#include <cstring>

namespace carmine::os {

bool Address::is_ipv6() const { return std::bit_cast<sockaddr_storage>(storage).ss_family == AF_INET6; }

int Address::port() const {
    static_assert(offsetof(sockaddr_in, sin_port) == offsetof(sockaddr_in6, sin6_port));
    in_port_t port = 0;
    std::memcpy(&port, &storage[offsetof(sockaddr_in, sin_port)], sizeof port);
    return ntohs(port);
}

std::string Address::text() const {
    std::array<char, NI_MAXHOST> name{};
    ::getnameinfo(reinterpret_cast<const sockaddr*>(storage.data()), size, name.data(), name.size(), nullptr, 0,
                  NI_NUMERICHOST);
    const std::string host = name.data();
    return (is_ipv6() ? "[" + host + "]" : host) + ":" + std::to_string(port());
}

std::vector<Address> resolve(const std::string& name, int port, bool numeric) {
    if (name.starts_with('[') && name.ends_with(']') && name.find('[', 1) == std::string::npos) {
        return resolve(name.substr(1, name.size() - 2), port, true);
    }
    const addrinfo hints{.ai_flags = AI_NUMERICSERV | (numeric ? AI_NUMERICHOST : 0), .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    std::vector<Address> addresses;
    if (name.find('\0') != std::string::npos ||
        ::getaddrinfo(name.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) {
        return addresses;
    }
    for (const addrinfo* entry = found; entry != nullptr; entry = entry->ai_next) {
        Address& address = addresses.emplace_back();
        address.size = entry->ai_addrlen;
        std::memcpy(address.storage.data(), entry->ai_addr, address.size);
    }
    ::freeaddrinfo(found);
    return addresses;
}

} // namespace carmine::os
