#include "net/identity.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <openssl/err.h>
#include <openssl/pem.h>

#include "core/descriptor.h"
#include "core/error.h"
#include "core/text.h"
#include "net/tls.h"

namespace carmine::net {

namespace {

constexpr int kValidDays = 36500;

/// Of two processes that make the same file at once, the first wins and the other finds it whole.
void store(SSL_CTX* context, const std::string& file) {
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(file).parent_path(), ignored);
    std::string draft = file + ".XXXXXX";
    const Descriptor descriptor(::mkstemp(draft.data()));
    const Owned<BIO, BIO_free> out(descriptor ? BIO_new_fd(descriptor.get(), BIO_NOCLOSE) : nullptr);
    const bool stored =
        out && PEM_write_bio_X509(out.get(), SSL_CTX_get0_certificate(context)) == 1 &&
        PEM_write_bio_PrivateKey(out.get(), SSL_CTX_get0_privatekey(context), nullptr, nullptr, 0, nullptr, nullptr) ==
            1 &&
        ::fsync(descriptor.get()) == 0 &&
        (::link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST || ::rename(draft.c_str(), file.c_str()) == 0);
    const int cause = errno;
    ::unlink(draft.c_str());
    if (!stored) {
        throw Error({file}, concat("cannot keep the new certificate: ", std::strerror(cause)));
    }
}

} // namespace

Identity::Identity() : context_(new_tls_context(TLS_server_method())) {}

Identity Identity::generate() {
    Identity identity;
    const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const Owned<X509, X509_free> owned(X509_new());
    X509* certificate = owned.get();
    const auto* name = reinterpret_cast<const unsigned char*>("Carmine host");
    const bool made =
        key && owned && X509_set_version(certificate, X509_VERSION_3) == 1 &&
        ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
        X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr) != nullptr &&
        X509_time_adj_ex(X509_getm_notAfter(certificate), kValidDays, 0, nullptr) != nullptr &&
        X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC, name, -1, -1, 0) == 1 &&
        X509_set_issuer_name(certificate, X509_get_subject_name(certificate)) == 1 &&
        X509_set_pubkey(certificate, key.get()) == 1 && X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        SSL_CTX_use_certificate(identity.context(), certificate) == 1 &&
        SSL_CTX_use_PrivateKey(identity.context(), key.get()) == 1;
    if (!made) {
        throw Error("cannot make a certificate: " + tls_problem());
    }
    return identity;
}

Identity Identity::load(const std::string& certificate_file, const std::string& key_file) {
    Identity identity;
    ERR_clear_error();
    // Otherwise OpenSSL would ask for a key's password on the terminal.
    SSL_CTX_set_default_passwd_cb(identity.context(), [](char*, int, int, void*) { return 0; });
    if (SSL_CTX_use_certificate_chain_file(identity.context(), certificate_file.c_str()) != 1) {
        throw Error({certificate_file}, "this is no certificate in PEM form: " + tls_problem());
    }
    if (SSL_CTX_use_PrivateKey_file(identity.context(), key_file.c_str(), SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(identity.context()) != 1) {
        throw Error({key_file}, "this is not the certificate's key, in PEM form without a password: " + tls_problem());
    }
    return identity;
}

Identity Identity::load_or_create(const std::string& file) {
    if (::access(file.c_str(), F_OK) != 0) {
        store(generate().context(), file);
    }
    return load(file, file);
}

std::string Identity::fingerprint() const { return fingerprint_of(SSL_CTX_get0_certificate(context())); }

} // namespace carmine::net
