#include "assets/gltf/field.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

#include "assets/gltf/limits.h"
#include "core/error.h"
#include "core/text.h"

namespace carmine::gltf {

namespace {

/// Searching from the root when something fails spares every successful read from carrying its path.
bool find_path(const Json& from, const Json* target, std::string& path, const Json*& named) {
    if (&from == target) {
        return true;
    }
    if (!from.is_structured()) {
        return false;
    }
    std::size_t index = 0;
    for (auto entry = from.begin(); entry != from.end(); ++entry, ++index) {
        if (find_path(*entry, target, path, named)) {
            path.insert(0, from.is_array() ? concat("[", index, "]") : concat(".", entry.key()));
            const auto name = entry->find("name");
            named = name != entry->end() && name->is_string() ? &*name : named;
            return true;
        }
    }
    return false;
}

} // namespace

Field Field::operator[](const char* key) const {
    if (!*this) {
        return *this;
    }
    if (!value_->is_object()) {
        refuse("an object");
    }
    if (value_->size() > kMostKeys) {
        fail(concat("has more keys than the limit of ", kMostKeys));
    }
    const auto found = value_->find(std::string_view(key));
    return found == value_->end() || found->is_null() ? Field(root_, value_, key) : Field(root_, &*found, nullptr);
}

std::size_t Field::size() const {
    if (*this && !value_->is_array()) {
        refuse("a list");
    }
    return *this ? value_->size() : 0;
}

Field Field::at(std::size_t index) const { return {root_, &(*value_)[index], nullptr}; }

std::vector<Field> Field::items() const {
    std::vector<Field> fields;
    fields.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) {
        fields.push_back(at(i));
    }
    return fields;
}

std::size_t Field::index_into(const Field& list) const {
    const std::size_t index = count();
    if (index >= list.size()) {
        fail(concat("is ", index, ", but the list of ", list.place(), " has ", list.size(),
                    list.size() == 1 ? " entry" : " entries"));
    }
    return index;
}

std::size_t Field::count() const {
    // With 32 bits each, sums and products of two counts cannot overflow.
    constexpr std::uint32_t kMost = std::numeric_limits<std::uint32_t>::max();
    const double value = *this && value_->is_number() ? value_->get<double>() : -1;
    if (value < 0 || value > kMost || value != std::floor(value)) {
        refuse(concat("a whole number from 0 to ", kMost));
    }
    return static_cast<std::size_t>(value);
}

double Field::number() const {
    if (!*this || !value_->is_number()) {
        refuse("a number");
    }
    const auto value = value_->get<double>();
    if (std::abs(value) > std::numeric_limits<float>::max()) {
        refuse("a number that is finite as a 32-bit float");
    }
    return value;
}

std::string_view Field::text() const {
    if (!*this || !value_->is_string()) {
        refuse("text");
    }
    return value_->get_ref<const std::string&>();
}

bool Field::flag() const {
    if (*this && !value_->is_boolean()) {
        refuse("true or false");
    }
    return *this && value_->get<bool>();
}

std::size_t Field::choice(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, text());
    if (found == words.end()) {
        refuse(concat(words.size() > 1 ? "one of " : "", join(words)));
    }
    return found - words.begin();
}

void Field::require_numbers(std::size_t length) const {
    if (!*this || !value_->is_array() || value_->size() != length) {
        refuse(concat("a list of ", length, " numbers"));
    }
}

void Field::fail(std::string_view problem) const { throw Error(concat(place(), " ", problem)); }

void Field::refuse(std::string_view allowed) const {
    fail(*this ? concat("must be ", allowed, ", not ", describe(*value_)) : "is missing");
}

std::string Field::place() const {
    std::string path = *this ? "" : concat(".", missing_key_);
    const Json* named = nullptr;
    find_path(*root_, value_, path, named);
    if (path.empty()) {
        return "the file's JSON";
    }
    return concat(path.substr(1), named != nullptr ? concat(" (", describe(*named), ")") : "");
}

} // namespace carmine::gltf
