#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/socket.h"

namespace carmine::net {

/// Connects to the first of a machine's addresses that answers. One that is silent, as IPv6 often is behind a
/// firewall, holds up the next for only a moment, and may still win.
class Dialer {
public:
    struct Attempt {
        Address address;
        Socket socket;
    };

    explicit Dialer(std::vector<Address> addresses);

    /// Nothing while it waits, or once it has failed.
    std::optional<Attempt> poll();
    bool failed() const { return untried_.empty() && attempts_.empty(); }
    /// Why the last attempt failed.
    const std::string& problem() const { return problem_; }

private:
    void try_next();

    std::vector<Address> untried_;
    std::vector<Attempt> attempts_;
    double tried_ = 0;
    std::string problem_ = "no machine has that name";
};

} // namespace carmine::net
