#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/object_id.h"

namespace carmine {

/// Finds objects by a label that many may share, such as a name or a tag.
class LabelIndex {
public:
    /// Keyed by the order in which the objects were created.
    using Bearers = std::map<std::uint64_t, ObjectId>;

    /// Gives the index's own copy of the label, which lasts until its last bearer is removed.
    const std::string* add(std::string_view label, std::uint64_t order, ObjectId id);
    /// Takes what add gave, or null.
    void remove(const std::string* label, std::uint64_t order);

    const Bearers& find(std::string_view label) const;

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
    };

    std::unordered_map<std::string, Bearers, Hash, std::equal_to<>> bearers_;
};

} // namespace carmine
