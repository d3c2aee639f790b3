#pragma once

#include <memory>
#include <string>

#include <openssl/ssl.h>

/// What this module's files share in using OpenSSL.
namespace carmine::net {

template <auto Free>
struct Deleter {
    template <class Type>
    void operator()(Type* pointer) const {
        Free(pointer);
    }
};

template <class Type, auto Free>
using Owned = std::unique_ptr<Type, Deleter<Free>>;

using Ssl = Owned<SSL, SSL_free>;
using SslContext = Owned<SSL_CTX, SSL_CTX_free>;

/// Speaks TLS 1.3 only. Throws Error.
SslContext new_tls_context(const SSL_METHOD* method);
/// One that reads and writes memory, through BIOs of the given kind. Throws Error.
Ssl new_ssl(SSL_CTX* context, const BIO_METHOD* buffers, bool server);
/// Why OpenSSL last failed. Empties its queue of errors.
std::string tls_problem();
std::string fingerprint_of(const X509* certificate);

} // namespace carmine::net
