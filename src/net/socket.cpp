#include "net/socket.h"

#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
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

bool set_option(const Socket& socket, int level, int option, int value) {
    return ::setsockopt(socket.get(), level, option, &value, sizeof value) == 0;
}

/// A datagram with room for a note of this machine's address.
struct Packet {
    Packet(char* bytes, std::size_t size, Address& peer)
        : part{bytes, size}, header{peer.raw(), peer.size, &part, 1, control.data(), control.size()} {}

    template <class Note>
    void attach(int level, int type, const Note& note) {
        cmsghdr* head = CMSG_FIRSTHDR(&header);
        head->cmsg_len = CMSG_LEN(sizeof note);
        head->cmsg_level = level;
        head->cmsg_type = type;
        std::memcpy(CMSG_DATA(head), &note, sizeof note);
        header.msg_controllen = CMSG_SPACE(sizeof note);
    }

    iovec part;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
    msghdr header;
};

/// False, with errno set, on failure.
bool bind_both(Port& port) {
    Address& address = port.address;
    port.listener = open_socket(address, SOCK_STREAM);
    port.datagrams = open_socket(address, SOCK_DGRAM);
    const int listener = port.listener.get();
    if (!port.listener || !port.datagrams) {
        return false;
    }
    if (address.storage.ss_family == AF_INET6) {
        set_option(port.listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set_option(port.datagrams, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set_option(port.datagrams, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
    } else {
        set_option(port.datagrams, IPPROTO_IP, IP_PKTINFO, 1);
    }
    return set_option(port.listener, SOL_SOCKET, SO_REUSEADDR, 1) &&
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
    return place_of(name.data(), port());
}

std::string place_of(std::string_view name, int port) {
    const bool bare_ipv6 = name.find(':') != name.rfind(':') && !name.starts_with('[');
    return bare_ipv6 ? concat("[", name, "]:", port) : concat(name, ":", port);
}

std::vector<Address> resolve(const std::string& name, int port, bool numeric) {
    if (name.starts_with('[') && name.ends_with(']') && name.find('[', 1) == std::string::npos) {
        return resolve(name.substr(1, name.size() - 2), port, true);
    }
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
    if (errno == EAFNOSUPPORT && bind == "::") {
        return open_port("0.0.0.0", port);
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
    Path path{.from = {.size = sizeof(sockaddr_storage)}};
    Packet packet(bytes.data(), bytes.size(), path.from);
    const ssize_t count = ::recvmsg(socket.get(), &packet.header, MSG_DONTWAIT);
    if (count < 0) {
        return std::nullopt;
    }
    path.from.size = packet.header.msg_namelen;
    if (const cmsghdr* note = CMSG_FIRSTHDR(&packet.header); note != nullptr && note->cmsg_level == IPPROTO_IPV6) {
        std::memcpy(path.to.data(), CMSG_DATA(note) + offsetof(in6_pktinfo, ipi6_addr), sizeof(in6_addr));
    } else if (note != nullptr) {
        std::memcpy(path.to.data(), CMSG_DATA(note) + offsetof(in_pktinfo, ipi_spec_dst), sizeof(in_addr));
    }
    return Datagram{path, {bytes.data(), static_cast<std::size_t>(count)}};
}

void answer_datagram(int socket, const Path& path, std::string_view bytes) {
    Address peer = path.from;
    Packet packet(const_cast<char*>(bytes.data()), bytes.size(), peer);
    if (peer.storage.ss_family == AF_INET6) {
        in6_pktinfo note{};
        std::memcpy(&note.ipi6_addr, path.to.data(), sizeof(in6_addr));
        packet.attach(IPPROTO_IPV6, IPV6_PKTINFO, note);
    } else {
        in_pktinfo note{};
        std::memcpy(&note.ipi_spec_dst, path.to.data(), sizeof(in_addr));
        packet.attach(IPPROTO_IP, IP_PKTINFO, note);
    }
    ::sendmsg(socket, &packet.header, MSG_DONTWAIT | MSG_NOSIGNAL);
}

double now() {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

} // namespace carmine::net
