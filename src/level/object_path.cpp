#include "level/object_path.h"

#include "core/text.h"

namespace carmine::level {

namespace {

bool is_number_mark(std::string_view rest) {
    constexpr std::size_t kLongest = 10;
    return rest.size() > 1 && rest.size() <= kLongest && rest[0] == '#' &&
           rest.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

/// The offset of the slash that ends the step at `start`, or the path's size.
std::size_t end_of_step(std::string_view path, std::size_t start) {
    while (start < path.size() && path[start] != '/') {
        start += path[start] == '\\' && start + 1 < path.size() ? 2 : 1;
    }
    return start;
}

} // namespace

Step Step::parse(std::string_view text) {
    Step step;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_number_mark(text.substr(i))) {
            step.number = std::stoul(std::string(text.substr(i + 1)));
            break;
        }
        i += text[i] == '\\' && i + 1 < text.size() ? 1 : 0;
        step.name += text[i];
    }
    return step;
}

std::string Step::text() const {
    std::string result;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (name[i] == '/' || name[i] == '\\' || is_number_mark(std::string_view(name).substr(i))) {
            result += '\\';
        }
        result += name[i];
    }
    return number == 1 && !name.empty() ? result : concat(result, "#", number);
}

std::vector<std::string_view> steps_of(std::string_view path) {
    std::vector<std::string_view> steps;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = end_of_step(path, start);
        if (end > start) {
            steps.push_back(path.substr(start, end - start));
        }
        start = end + 1;
    }
    return steps;
}

std::string_view last_step(std::string_view path) {
    std::size_t start = 0;
    for (std::size_t end = 0; (end = end_of_step(path, start)) < path.size();) {
        start = end + 1;
    }
    return path.substr(start);
}

std::string_view parent_path(std::string_view path) {
    const std::size_t before = path.size() - last_step(path).size();
    return path.substr(0, before == 0 ? 0 : before - 1);
}

std::string child_path(std::string_view parent, std::string_view step) {
    return parent.empty() ? std::string(step) : concat(parent, "/", step);
}

bool is_within(std::string_view path, std::string_view top) {
    return path.starts_with(top) && (path.size() == top.size() || path[top.size()] == '/');
}

} // namespace carmine::level
