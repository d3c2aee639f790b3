#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most); // NOLINT

namespace carmine {

/// Changes one value of a JSON text and keeps it valid, which changing bytes seldom does.
/// Gives nothing for a text that is not JSON.
inline std::optional<std::string> mutate_json(std::string_view text, unsigned seed) {
    static constexpr auto kOddValues = std::to_array<std::string_view>({"null",       "true",
                                                                        "-1",         "0",
                                                                        "1",          "2",
                                                                        "3",          "255",
                                                                        "65536",      "2147483648",
                                                                        "4294967295", "9007199254740992",
                                                                        "0.5",        "1e-40",
                                                                        "1e12",       "-1e38",
                                                                        "1e308",      "\"\"",
                                                                        "[]",         "{}",
                                                                        "[0,0,0]",    "[1e12,-1e12,1e-30]"});
    const auto is_shallow = [](int depth, auto /*event*/, const Json& /*value*/) { return depth < 200; };
    Json root = Json::parse(text, is_shallow, false);
    if (root.is_discarded()) {
        return std::nullopt;
    }
    std::vector<Json*> values{&root};
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i]->is_structured()) {
            for (Json& child : *values[i]) {
                values.push_back(&child);
            }
        }
    }
    std::mt19937 random(seed);
    Json& value = *values[random() % values.size()];
    const Json other = *values[random() % values.size()];
    if (random() % 3 == 0) {
        value = random() % 2 == 0 ? other : Json::parse(kOddValues[random() % kOddValues.size()]);
    } else if (value.is_number_integer()) {
        value = static_cast<std::int64_t>(value.get<std::uint64_t>() + (random() % 9) - 4);
    } else if (value.is_object() && other.is_object()) {
        value.update(other);
    } else if (value.is_array() && !value.empty()) {
        value.push_back(Json(value[random() % value.size()]));
    } else {
        value = Json::parse(kOddValues[random() % kOddValues.size()]);
    }
    return root.dump();
}

} // namespace carmine
