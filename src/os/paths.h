#pragma once

#include <filesystem>

namespace carmine::os {

/// Where the system keeps the certificates of the authorities that it trusts. It may have only one of the two.
constexpr const char* kAuthoritiesFolder = "/etc/ssl/certs";
constexpr const char* kAuthoritiesFile = "/etc/pki/tls/certs/ca-bundle.crt";

/// This program's file, whatever name it was started by. Throws std::filesystem::filesystem_error.
std::filesystem::path executable_path();

/// $XDG_DATA_HOME, or else ~/.local/share.
std::filesystem::path user_data_folder();

} // namespace carmine::os
