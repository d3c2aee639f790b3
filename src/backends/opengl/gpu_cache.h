#pragma once

#include <memory>
#include <unordered_map>

namespace carmine {

/// Keeps a copy on the GPU for as long as its original lives, without keeping the original alive.
template <class Original, class Copy>
class GpuCache {
public:
    template <class Upload>
    const Copy& get(const std::shared_ptr<const Original>& original, const Upload& upload) {
        Entry& entry = entries_[original.get()];
        // A new original may have the address of one that is gone.
        if (entry.original.expired()) {
            entry = {original, upload(*original)};
        }
        return entry.copy;
    }

    /// Frees the copies of originals that are gone.
    void sweep() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.original.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Original> original;
        Copy copy;
    };

    std::unordered_map<const Original*, Entry> entries_;
};

} // namespace carmine
