#include "net/socket.h"

#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <ctime>

#include "core/error.h"
#include "core/text.h"
#include "net/limits.h"

namespace carmine::net {

namespace {

Socket open_socket(const Address& address, int type) {
    return Socket(::socket(address.storage.ss_family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

/// False, with errno set, on failure.
bool bind_both(Port& port) {
    Address& address = port.address;
    port.listener = open_socket(address, SOCK_STREAM);
    port.datagrams = open_socket(address, SOCK_DGRAM);
    const int listener = port.listener.get();
    const int yes = 1;
    return port.listener && port.datagrams && ::setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
           ::bind(listener, address.raw(), address.size) == 0 && ::listen(listener, SOMAXCONN) == 0 &&
           ::getsockname(listener, address.raw(), &address.size) == 0 &&
           ::bind(port.datagrams.get(), address.raw(), address.size) == 0;
}

} // namespace

Socket::~Socket() {
    if (descriptor_ >= 0) {
        const int cause = errno;
        ::close(descriptor_);
        errno = cause;
    }
}

int Address::port() const {
    return ntohs(storage.ss_family == AF_INET6 ? reinterpret_cast<const sockaddr_in6*>(&storage)->sin6_port
                                               : reinterpret_cast<const sockaddr_in*>(&storage)->sin_port);
}

std::string Address::text() const {
    std::array<char, NI_MAXHOST> name{};
    ::getnameinfo(raw(), size, name.data(), name.size(), nullptr, 0, NI_NUMERICHOST);
    return storage.ss_family == AF_INET6 ? concat("[", name.data(), "]:", port()) : concat(name.data(), ":", port());
}

std::vector<Address> resolve(const std::string& name, int port, bool numeric) {
    const addrinfo hints{.ai_flags = AI_NUMERICSERV | (numeric ? AI_NUMERICHOST : 0), .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    std::vector<Address> addresses;
    if (name.find('\0') != std::string::npos ||
        ::getaddrinfo(name.c_str(), concat(port).c_str(), &hints, &found) != 0) {
        return addresses;
    }
    for (const addrinfo* entry = found; entry != nullptr; entry = entry->ai_next) {
        Address& address = addresses.emplace_back();
        address.size = entry->ai_addrlen;
        std::memcpy(&address.storage, entry->ai_addr, address.size);
    }
    ::freeaddrinfo(found);
    return addresses;
}

Port open_port(const std::string& bind, int port) {
    if (port < 0 || port > 65535) {
        throw ArgumentError(concat("a port must be from 0 to 65535, not ", port));
    }
    const std::vector<Address> addresses = resolve(bind == "localhost" ? "127.0.0.1" : bind, port, true);
    if (addresses.empty()) {
        throw ArgumentError(concat(quote(bind), " is no address to listen on: use one such as 0.0.0.0 or 127.0.0.1"));
    }
    // The number that TCP picks may be taken for UDP.
    for (int tries = port == 0 ? 20 : 1; tries > 0; --tries) {
        if (Port opened{.address = addresses.front()}; bind_both(opened)) {
            return opened;
        }
    }
    const std::string cause = std::strerror(errno);
    throw Error(concat("cannot listen on ", addresses.front().text(), ": ", cause));
}

Socket accept_connection(const Socket& listener) {
    return Socket(::accept4(listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
}

Socket connect_to(const Address& address, int type) {
    Socket socket = open_socket(address, type);
    if (!socket || (::connect(socket.get(), address.raw(), address.size) != 0 && errno != EINPROGRESS)) {
        return {};
    }
    return socket;
}

std::optional<Datagram> receive_datagram(const Socket& socket) {
    std::array<char, kMostDatagramBytes> bytes{};
    Address from{.size = sizeof(sockaddr_storage)};
    const ssize_t count = ::recvfrom(socket.get(), bytes.data(), bytes.size(), MSG_DONTWAIT, from.raw(), &from.size);
    if (count < 0) {
        return std::nullopt;
    }
    return Datagram{from, {bytes.data(), static_cast<std::size_t>(count)}};
}

double now() {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

} // namespace carmine::net
