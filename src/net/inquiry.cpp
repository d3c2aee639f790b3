#include "net/inquiry.h"

#include "core/text.h"
#include "net/limits.h"
#include "net/routing.h"

namespace carmine::net {

Inquiry::Inquiry(const Address& server, std::uint32_t route, std::string fingerprint)
    : link_(Socket::connect(server, Transport::Stream), new_tls_context(TLS_client_method()).get(), false),
      fingerprint_(std::move(fingerprint)), began_(now()) {
    link_.ask_for(concat(kInquiryPrefix, route));
    link_.send(Frame::Kind::Hello, {});
}

std::optional<std::string> Inquiry::poll() {
    link_.receive(kMostMessageBytes);
    if (std::optional<Frame> frame = link_.next_frame()) {
        const bool genuine = fingerprint_of(SSL_get0_peer_certificate(link_.ssl())) == fingerprint_;
        return genuine && frame->kind == Frame::Kind::Bye ? std::move(frame->bytes) : "";
    }
    link_.flush();
    if (!link_.problem().empty() || now() - began_ > kHandshakeSeconds) {
        return "";
    }
    return std::nullopt;
}

} // namespace carmine::net
