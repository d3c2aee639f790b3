#include "net/tls.h"

#include <array>

#include <openssl/err.h>

#include "core/error.h"

namespace carmine::net {

SslContext new_tls_context(const SSL_METHOD* method) {
    SslContext context(SSL_CTX_new(method));
    if (!context || SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION) != 1) {
        throw Error("cannot set up TLS: " + tls_problem());
    }
    SSL_CTX_set_num_tickets(context.get(), 0);
    SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);
    return context;
}

Ssl new_ssl(SSL_CTX* context, const BIO_METHOD* buffers, bool server) {
    Ssl ssl(SSL_new(context));
    Owned<BIO, BIO_free> in(BIO_new(buffers));
    Owned<BIO, BIO_free> out(BIO_new(buffers));
    if (!ssl || !in || !out) {
        throw Error("cannot set up TLS: " + tls_problem());
    }
    SSL_set_bio(ssl.get(), in.release(), out.release());
    (server ? SSL_set_accept_state : SSL_set_connect_state)(ssl.get());
    return ssl;
}

std::string tls_problem() {
    const char* reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    return reason != nullptr ? reason : "it is missing or unreadable";
}

std::string fingerprint_of(const X509* certificate) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::array<unsigned char, 32> digest{};
    if (certificate == nullptr || X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) {
        throw Error("the certificate cannot be read");
    }
    std::string text;
    for (const unsigned char byte : digest) {
        text += {kDigits[byte >> 4U], kDigits[byte & 15U]};
    }
    return text;
}

} // namespace carmine::net
