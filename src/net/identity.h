#pragma once

#include <memory>
#include <string>

struct ssl_ctx_st;

namespace carmine::net {

/// A host's certificate and key. Copies share them, and survive a fork. The makers throw Error.
class Identity {
public:
    /// A new self-signed one, in memory.
    static Identity generate();
    /// From PEM files. The first may hold a chain, and both may be the same file.
    static Identity load(const std::string& certificate_file, const std::string& key_file);
    /// From one PEM file that holds both. If it is missing it is made, readable by its owner alone.
    static Identity load_or_create(const std::string& file);

    /// The certificate's SHA-256, as 64 lowercase hex digits.
    std::string fingerprint() const;
    ssl_ctx_st* context() const { return context_.get(); }

private:
    Identity();

    std::shared_ptr<ssl_ctx_st> context_;
};

} // namespace carmine::net
