#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace carmine::level {

constexpr int kNoNode = -1;

/// Finds a number by a path or a name, whose characters must outlive it. Unlike std::unordered_map it follows no
/// pointers to learn that a path is absent, which keeps loading linear once a level outgrows the processor's cache.
class PathIndex {
public:
    /// The number, or kNoNode.
    int find(std::string_view path) const;
    bool contains(std::string_view path) const { return find(path) != kNoNode; }
    /// Keeps the number that the path has already, if any, and says whether it had none.
    bool add(std::string_view path, int number);

private:
    struct Item {
        std::string_view path;
        int number;
    };
    struct Slot {
        std::uint32_t hash = 0;
        int item = kNoNode;
    };

    /// The slot that holds the path, or the free one where it would go.
    std::size_t slot_for(std::string_view path, std::uint32_t hash) const;
    void grow();

    std::vector<Item> items_;
    /// A power of two, and at most half full.
    std::vector<Slot> slots_ = std::vector<Slot>(8);
};

} // namespace carmine::level
