#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/json.h"

namespace carmine::gltf {

/// A place in a file's JSON, which may be empty. Reading it as what it is not throws an Error that names the place.
class Field {
public:
    explicit Field(const Json& root) : root_(&root), value_(&root) {}

    explicit operator bool() const { return missing_key_ == nullptr; }
    /// Null when it is absent.
    const Json* json() const { return *this ? value_ : nullptr; }

    /// Absent when this object is absent, lacks the key or holds null there.
    Field operator[](const char* key) const;
    Field extension(const char* name) const { return (*this)["extensions"][name]; }

    /// The length of a list. An absent one is empty.
    std::size_t size() const;
    /// `index` must be less than size().
    Field at(std::size_t index) const;
    std::vector<Field> items() const;
    /// This number, checked as an index into `list`.
    std::size_t index_into(const Field& list) const;

    /// Each of these needs the field to be present, unless it is given a fallback.
    std::size_t count() const;
    std::size_t count(std::size_t fallback) const { return *this ? count() : fallback; }
    double number() const;
    double number(double fallback) const { return *this ? number() : fallback; }
    std::string_view text() const;
    std::string_view text(std::string_view fallback) const { return *this ? text() : fallback; }
    /// False when it is absent.
    bool flag() const;
    /// The index of its text among `words`.
    std::size_t choice(std::span<const std::string_view> words) const;

    /// A list of as many numbers as a glm vector has.
    template <class Vector>
    Vector vector(Vector fallback) const {
        if (*this) {
            require_numbers(Vector::length());
            for (int i = 0; i < Vector::length(); ++i) {
                fallback[i] = static_cast<Vector::value_type>(at(i).number());
            }
        }
        return fallback;
    }
    void require_numbers(std::size_t length) const;

    /// Throws "PLACE PROBLEM".
    [[noreturn]] void fail(std::string_view problem) const;
    /// Throws "PLACE must be ALLOWED, not VALUE", or "PLACE is missing".
    [[noreturn]] void refuse(std::string_view allowed) const;

private:
    Field(const Json* root, const Json* value, const char* missing_key)
        : root_(root), value_(value), missing_key_(missing_key) {}

    std::string place() const;

    const Json* root_;
    /// For an absent field, the object that lacks `missing_key_`.
    const Json* value_;
    const char* missing_key_ = nullptr;
};

} // namespace carmine::gltf
