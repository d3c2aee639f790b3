#include "net/identity.h"

#include <filesystem>

#include <openssl/err.h>
#include <openssl/pem.h>

#include "core/error.h"
#include "core/text.h"
#include "net/tls.h"
#include "os/file.h"

namespace carmine::net {

namespace {

constexpr int kValidDays = 36500;

void store(SSL_CTX* context, const std::string& file) {
    const Owned<BIO, BIO_free> pem(BIO_new(BIO_s_secmem()));
    if (!pem || PEM_write_bio_X509(pem.get(), SSL_CTX_get0_certificate(context)) != 1 ||
        PEM_write_bio_PrivateKey(pem.get(), SSL_CTX_get0_privatekey(context), nullptr, nullptr, 0, nullptr, nullptr) !=
            1) {
        throw Error("cannot make a certificate: " + tls_problem());
    }
    char* text = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(pem.get(), &text));
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(file).parent_path(), ignored);
    if (!os::create_private_file(file, {text, size})) {
        throw Error({file}, concat("cannot keep the new certificate: ", os::last_error().message()));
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
    if (!os::file_status(file)) {
        store(generate().context(), file);
    }
    return load(file, file);
}

std::string Identity::fingerprint() const { return fingerprint_of(SSL_CTX_get0_certificate(context())); }

} // namespace carmine::net
