#include "net/datagram_link.h"

#include <algorithm>
#include <cstring>

#include <openssl/err.h>

#include "core/error.h"
#include "net/limits.h"

namespace carmine::net {

namespace {

constexpr std::string_view kKeyLabel = "EXPORTER-carmine-poses";
constexpr long kMtu = 1200;
constexpr double kSignOfLifeSeconds = 0.1;
constexpr double kDeafSeconds = 1;

/// In microseconds. OpenSSL's own first wait is a whole second.
unsigned next_wait(SSL* /*ssl*/, unsigned last) { return std::clamp(last + (last / 2), 150'000U, 8'000'000U); }

} // namespace

DatagramLink::DatagramLink(SSL* tls, const Socket& socket, std::string token)
    : socket_(socket), token_(std::move(token)) {
    const SslContext context(SSL_CTX_new(DTLS_method()));
    if (!context || SSL_CTX_set_min_proto_version(context.get(), DTLS1_2_VERSION) != 1 ||
        SSL_CTX_set_cipher_list(context.get(), "PSK-AES256-GCM-SHA384") != 1 ||
        SSL_export_keying_material(tls, key_.data(), key_.size(), kKeyLabel.data(), kKeyLabel.size(), nullptr, 0, 0) !=
            1) {
        throw Error("cannot set up DTLS: " + tls_problem());
    }
    ssl_ = new_ssl(context.get(), BIO_s_dgram_mem(), SSL_is_server(tls) == 1);
    SSL* ssl = ssl_.get();
    SSL_set_app_data(ssl, this);
    SSL_set_options(ssl, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
    SSL_set_mtu(ssl, kMtu);
    DTLS_set_timer_cb(ssl, next_wait);
    SSL_set_psk_server_callback(
        ssl, [](SSL* own, const char*, unsigned char* key, unsigned room) { return copy_key(own, key, room); });
    SSL_set_psk_client_callback(ssl,
                                [](SSL* own, const char*, char* name, unsigned, unsigned char* key, unsigned room) {
                                    std::memcpy(name, "c", 2);
                                    return copy_key(own, key, room);
                                });
    ERR_clear_error();
    SSL_do_handshake(ssl);
    transmit();
}

unsigned DatagramLink::copy_key(SSL* ssl, unsigned char* key, unsigned room) {
    const auto& own = static_cast<const DatagramLink*>(SSL_get_app_data(ssl))->key_;
    if (room < own.size()) {
        return 0;
    }
    std::ranges::copy(own, key);
    return own.size();
}

std::optional<std::string> DatagramLink::receive(std::string_view datagram, const Path& path) {
    if (datagram.empty()) {
        return std::nullopt;
    }
    const bool was_ready = ready();
    ERR_clear_error();
    BIO_write(SSL_get_rbio(ssl_.get()), datagram.data(), static_cast<int>(datagram.size()));
    std::array<char, kMostDatagramBytes> plain{};
    std::optional<std::string> payload;
    int count = 0;
    while ((count = SSL_read(ssl_.get(), plain.data(), plain.size())) > 0) {
        // Only a genuine datagram can move the address, as when a router picks another port.
        path_ = path;
        heard_ = now();
        confirmed_ = plain[0] != 0 ? heard_ : 0;
        if (count > 1) {
            payload.emplace(&plain[1], count - 1);
        }
    }
    if (!was_ready) {
        path_ = path;
    }
    transmit();
    return payload;
}

void DatagramLink::send(std::string_view payload) {
    sent_ = now();
    told_ = heard_ > 0 && sent_ - heard_ < kDeafSeconds;
    std::string plain(1, static_cast<char>(told_));
    plain += payload;
    SSL_write(ssl_.get(), plain.data(), static_cast<int>(plain.size()));
    transmit();
}

void DatagramLink::tick() {
    if (!ready()) {
        DTLSv1_handle_timeout(ssl_.get());
        transmit();
    } else if (now() - sent_ > kSignOfLifeSeconds || (!told_ && heard_ > sent_)) {
        send({});
    }
}

bool DatagramLink::works() const { return confirmed_ > 0 && now() - confirmed_ < kDeafSeconds; }

void DatagramLink::transmit() {
    std::array<char, kMostDatagramBytes> bytes{};
    std::ranges::copy(token_, bytes.begin());
    const int room = static_cast<int>(bytes.size() - token_.size());
    int count = 0;
    while ((count = BIO_read(SSL_get_wbio(ssl_.get()), &bytes[token_.size()], room)) > 0) {
        if (token_.empty()) {
            socket_.send_to(path_, {bytes.data(), static_cast<std::size_t>(count)});
        } else {
            socket_.send({bytes.data(), token_.size() + count});
        }
    }
    ERR_clear_error();
}

} // namespace carmine::net
