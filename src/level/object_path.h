#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace carmine::level {

/// One step of a path: "Lamp" is the first sibling of that name, "Lamp#2" the second, "#1" the first with none.
struct Step {
    std::string name;
    std::size_t number = 1;

    static Step parse(std::string_view text);
    /// With a backslash before each slash and backslash, and before a # that would read as a number.
    std::string text() const;
};

/// Its steps, still escaped.
std::vector<std::string_view> steps_of(std::string_view path);
std::string_view last_step(std::string_view path);
/// Empty for a root.
std::string_view parent_path(std::string_view path);
std::string child_path(std::string_view parent, std::string_view step);
/// Whether `path` is `top` or lies under it.
bool is_within(std::string_view path, std::string_view top);

/// The first path under `parent` for an object like `step` that is not `taken`.
template <class Taken>
std::string free_path(std::string_view parent, Step step, const Taken& taken) {
    for (;; ++step.number) {
        if (std::string path = child_path(parent, step.text()); !taken(path)) {
            return path;
        }
    }
}

} // namespace carmine::level
