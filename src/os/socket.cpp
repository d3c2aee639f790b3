#include "os/socket.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>

namespace carmine::os {

namespace {

constexpr int kOpening = SOCK_NONBLOCK | SOCK_CLOEXEC;
constexpr int kSending = MSG_DONTWAIT | MSG_NOSIGNAL;

const sockaddr* raw(const Address& address) { return reinterpret_cast<const sockaddr*>(address.storage.data()); }
sockaddr* raw(Address& address) { return reinterpret_cast<sockaddr*>(address.storage.data()); }

Socket open_socket(const Address& address, int type) {
    return Socket(::socket(address.is_ipv6() ? AF_INET6 : AF_INET, type | kOpening, 0));
}

bool set_option(const Socket& socket, int level, int option, int value) {
    return ::setsockopt(socket.get(), level, option, &value, sizeof value) == 0;
}

bool wait_for(const Socket& socket, short events, int milliseconds) {
    pollfd request{.fd = socket.get(), .events = events};
    return ::poll(&request, 1, milliseconds) > 0;
}

Transfer sent(ssize_t count) {
    return count >= 0 ? Transfer{static_cast<std::size_t>(count)} : Transfer{0, errno != EAGAIN && errno != EINTR};
}

Transfer received(ssize_t count) { return count == 0 ? Transfer{0, true} : sent(count); }

/// Bytes with room for one note: an address of this machine, or a descriptor.
struct Message {
    Message(const char* bytes, std::size_t size) : part{const_cast<char*>(bytes), size} {}
    Message(const char* bytes, std::size_t size, const Address& peer) : Message(bytes, size) {
        header.msg_name = const_cast<sockaddr*>(raw(peer));
        header.msg_namelen = peer.size;
    }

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
    msghdr header{.msg_iov = &part, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

} // namespace

Socket Socket::connect(const Address& address, Transport transport) {
    Socket socket = open_socket(address, transport == Transport::Stream ? SOCK_STREAM : SOCK_DGRAM);
    if (!socket || (::connect(socket.get(), raw(address), address.size) != 0 && errno != EINPROGRESS)) {
        return {};
    }
    return socket;
}

std::pair<Socket, Socket> Socket::pair(Transport transport) {
    std::array<int, 2> ends{};
    const int type = transport == Transport::Stream ? SOCK_STREAM : SOCK_SEQPACKET;
    if (::socketpair(AF_UNIX, type | kOpening, 0, ends.data()) != 0) return {};
    return {Socket(ends[0]), Socket(ends[1])};
}

Socket Socket::accept() const { return Socket(::accept4(get(), nullptr, nullptr, kOpening)); }

std::optional<std::error_code> Socket::connect_result() const {
    if (!wait_writable(0)) return std::nullopt;
    int cause = 0;
    socklen_t size = sizeof cause;
    ::getsockopt(get(), SOL_SOCKET, SO_ERROR, &cause, &size);
    return std::error_code(cause, std::generic_category());
}

void Socket::set_no_delay() const { set_option(*this, IPPROTO_TCP, TCP_NODELAY, 1); }

Transfer Socket::send(std::string_view bytes) const {
    return sent(::send(get(), bytes.data(), bytes.size(), kSending));
}

Transfer Socket::receive(std::span<char> bytes) const {
    return received(::recv(get(), bytes.data(), bytes.size(), MSG_DONTWAIT));
}

Transfer Socket::peek(std::span<char> bytes) const {
    return received(::recv(get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_PEEK));
}

void Socket::shut_down(std::size_t unread) const {
    ::recv(get(), nullptr, unread, MSG_DONTWAIT | MSG_TRUNC);
    ::shutdown(get(), SHUT_WR);
}

std::optional<std::size_t> Socket::receive_from(std::span<char> bytes, Path& path) const {
    path = {.from = {.size = sizeof(sockaddr_storage)}};
    Message message(bytes.data(), bytes.size(), path.from);
    const ssize_t count = ::recvmsg(get(), &message.header, MSG_DONTWAIT);
    if (count < 0) return std::nullopt;
    path.from.size = message.header.msg_namelen;
    if (const cmsghdr* note = CMSG_FIRSTHDR(&message.header); note != nullptr && note->cmsg_level == IPPROTO_IPV6) {
        std::memcpy(path.to.data(), CMSG_DATA(note) + offsetof(in6_pktinfo, ipi6_addr), sizeof(in6_addr));
    } else if (note != nullptr) {
        std::memcpy(path.to.data(), CMSG_DATA(note) + offsetof(in_pktinfo, ipi_spec_dst), sizeof(in_addr));
    }
    return count;
}

void Socket::send_to(const Path& path, std::string_view bytes) const {
    Message message(bytes.data(), bytes.size(), path.from);
    if (path.from.is_ipv6()) {
        in6_pktinfo note{};
        std::memcpy(&note.ipi6_addr, path.to.data(), sizeof(in6_addr));
        message.attach(IPPROTO_IPV6, IPV6_PKTINFO, note);
    } else {
        in_pktinfo note{};
        std::memcpy(&note.ipi_spec_dst, path.to.data(), sizeof(in_addr));
        message.attach(IPPROTO_IP, IP_PKTINFO, note);
    }
    ::sendmsg(get(), &message.header, kSending);
}

bool Socket::send_socket(const Socket& socket) const {
    Message message("", 1);
    message.attach(SOL_SOCKET, SCM_RIGHTS, socket.get());
    return ::sendmsg(get(), &message.header, kSending) == 1;
}

Transfer Socket::receive(std::span<char> bytes, Socket& socket) const {
    Message message(bytes.data(), bytes.size());
    // The system closes any descriptors beyond the first, for which there is then no room.
    message.header.msg_controllen = CMSG_LEN(sizeof(Native));
    const Transfer transfer = received(::recvmsg(get(), &message.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC));
    if (const cmsghdr* note = CMSG_FIRSTHDR(&message.header); note != nullptr && note->cmsg_type == SCM_RIGHTS) {
        Native native = -1;
        std::memcpy(&native, CMSG_DATA(note), sizeof native);
        socket = Socket(native);
    }
    return transfer;
}

bool Socket::wait_readable(int milliseconds) const { return wait_for(*this, POLLIN, milliseconds); }

bool Socket::wait_writable(int milliseconds) const { return wait_for(*this, POLLOUT, milliseconds); }

std::optional<Port> bind_port(const Address& address) {
    Port port{open_socket(address, SOCK_STREAM), open_socket(address, SOCK_DGRAM), address};
    if (!port.listener || !port.datagrams) return std::nullopt;
    if (address.is_ipv6()) {
        set_option(port.listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set_option(port.datagrams, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set_option(port.datagrams, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
    } else {
        set_option(port.datagrams, IPPROTO_IP, IP_PKTINFO, 1);
    }
    const int listener = port.listener.get();
    const bool bound = set_option(port.listener, SOL_SOCKET, SO_REUSEADDR, 1) &&
                       ::bind(listener, raw(address), address.size) == 0 && ::listen(listener, SOMAXCONN) == 0 &&
                       ::getsockname(listener, raw(port.address), &port.address.size) == 0 &&
                       ::bind(port.datagrams.get(), raw(port.address), port.address.size) == 0;
    return bound ? std::optional(std::move(port)) : std::nullopt;
}

} // namespace carmine::os
