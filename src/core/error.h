#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace carmine {

/// Where in a game's files something is. A line or column of 0 means unknown.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;
};

/// Bad input that the person making the game can mend. Scripts see it as Carmine::Error.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : std::runtime_error(message) {}
    Error(Location where, const std::string& message) : std::runtime_error(message), where_(std::move(where)) {}

    const Location& where() const { return where_; }

private:
    Location where_;
};

/// A value that a function cannot take. Scripts see it as ArgumentError.
class ArgumentError : public Error {
public:
    using Error::Error;
};

} // namespace carmine
