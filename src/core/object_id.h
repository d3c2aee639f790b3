#pragma once

#include <cstdint>

namespace carmine {

/// A slot in the world and how often it has been reused. An id never comes to mean another object.
enum class ObjectId : std::uint64_t {};

constexpr ObjectId kNoObject{~std::uint64_t{0}};

constexpr ObjectId make_object_id(std::uint32_t slot, std::uint32_t generation) {
    return ObjectId{(std::uint64_t{generation} << 32U) | slot};
}

constexpr std::uint32_t slot_of(ObjectId id) { return static_cast<std::uint32_t>(id); }

constexpr std::uint32_t generation_of(ObjectId id) {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(id) >> 32U);
}

} // namespace carmine
