#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "level/level_file.h"

namespace carmine::level {

/// A level file's comments. They are kept apart from its entries, so that no edit can copy one or take one away.
class Comments {
public:
    /// Where a comment is written: above a `key` of the top level or of an entry, or with no key above the whole.
    struct Place {
        static constexpr int kTop = -1;
        static constexpr int kEndOfObjects = -2;
        static constexpr int kEndOfFile = -3;

        /// An entry's index, or one of the above.
        int entry = kTop;
        std::string key;

        auto operator<=>(const Place&) const = default;
    };
    using Layout = std::multimap<Place, std::string_view>;

    /// `top` is the whole file as it was parsed.
    Comments(const JsonNode& top, const std::vector<JsonComment>& found);

    /// Their places among `entries`. One whose key is gone stands above its entry, and one whose entry is gone above
    /// the next.
    Layout lay_out(const std::vector<Entry>& entries) const;
    /// Follows the entries whose paths differ between two lists of the same length.
    void follow(const std::vector<Entry>& before, const std::vector<Entry>& after);

    bool says_the_same(const Comments& other) const { return texts_ == other.texts_; }

private:
    /// Those of the entries that the file had when it was read, which `places_` count.
    std::vector<std::string> paths_;
    std::vector<Place> places_;
    std::vector<std::string> texts_;
};

} // namespace carmine::level
