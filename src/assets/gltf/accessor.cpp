#include "assets/gltf/accessor.h"

#include <array>
#include <cmath>
#include <cstring>
#include <limits>

namespace carmine::gltf {

namespace {

/// Nothing in glTF itself uses MAT2 or MAT3.
constexpr auto kTypes = std::to_array<std::string_view>({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"});
constexpr auto kWidths = std::to_array<std::size_t>({1, 2, 3, 4, 16});

template <class Number>
Number load(const char* element, std::size_t lane) {
    Number number{};
    std::memcpy(&number, element + (lane * sizeof number), sizeof number);
    return number;
}

template <class Integer>
float load_integer(const char* element, std::size_t lane, bool normalized) {
    constexpr auto kMost = static_cast<float>(std::numeric_limits<Integer>::max());
    const auto number = static_cast<float>(load<Integer>(element, lane));
    return normalized ? std::max(number / kMost, -1.0F) : number;
}

} // namespace

Component read_component(const Field& field) {
    const std::size_t code = field.count();
    if (code < 5120 || code > 5126 || code == 5124) {
        field.refuse("one of 5120, 5121, 5122, 5123, 5125, 5126");
    }
    return static_cast<Component>(code);
}

std::size_t size_of(Component component) {
    switch (component) {
    case Component::Int8:
    case Component::Uint8: return 1;
    case Component::Int16:
    case Component::Uint16: return 2;
    default: return 4;
    }
}

Accessor Accessor::describe(const Field& field) {
    return {.field = field,
            .component = read_component(field["componentType"]),
            .normalized = field["normalized"].flag(),
            .width = kWidths[field["type"].choice(kTypes)],
            .count = field["count"].count()};
}

float Accessor::number(std::size_t element, std::size_t lane) const {
    const char* start = &bytes[element * stride];
    switch (component) {
    case Component::Int8: return load_integer<std::int8_t>(start, lane, normalized);
    case Component::Uint8: return load_integer<std::uint8_t>(start, lane, normalized);
    case Component::Int16: return load_integer<std::int16_t>(start, lane, normalized);
    case Component::Uint16: return load_integer<std::uint16_t>(start, lane, normalized);
    case Component::Uint32: return load_integer<std::uint32_t>(start, lane, normalized);
    case Component::Float: break;
    }
    const auto value = load<float>(start, lane);
    if (std::isnan(value) || std::abs(value) > kLargestMeasure) {
        field.fail(concat("has a number that is ", std::isfinite(value) ? "past the limit of 1e12" : "not finite",
                          " in element ", element));
    }
    return value;
}

std::uint32_t Accessor::index(std::size_t element) const {
    const char* start = &bytes[element * stride];
    switch (component) {
    case Component::Uint8: return load<std::uint8_t>(start, 0);
    case Component::Uint16: return load<std::uint16_t>(start, 0);
    default: return load<std::uint32_t>(start, 0);
    }
}

void Accessor::require_width(std::size_t least, std::size_t most, std::string_view use) const {
    if (width < least || width > most) {
        field["type"].refuse(
            concat(kTypes[least - 1], least == most ? "" : concat(" or ", kTypes[most - 1]), " for ", use));
    }
}

void Accessor::require_indices() const {
    require_width(1, 1, "indices");
    if (component != Component::Uint8 && component != Component::Uint16 && component != Component::Uint32) {
        field["componentType"].refuse("one of 5121, 5123, 5125 for indices");
    }
}

const Accessor& Accessors::get(const Field& index) {
    return catalog_.get(index, [&](const Field& field) { return read(field); });
}

Accessor Accessors::read(const Field& field) {
    Accessor accessor = Accessor::describe(field);
    const bool has_view = static_cast<bool>(field["bufferView"]);
    const Field sparse = field["sparse"];
    if (has_view) {
        locate(accessor, field);
    }
    if (has_view && !sparse) {
        return accessor;
    }
    const std::size_t size = accessor.element_size();
    document_.budgets().geometry.spend(accessor.count, size);
    std::string dense(accessor.count * size, '\0');
    for (std::size_t i = 0; has_view && i < accessor.count; ++i) {
        std::memcpy(&dense[i * size], &accessor.bytes[i * accessor.stride], size);
    }
    if (sparse) {
        apply_sparse(accessor, sparse, dense);
    }
    accessor.bytes = document_.keep(std::move(dense));
    accessor.stride = size;
    return accessor;
}

void Accessors::locate(Accessor& accessor, const Field& source) {
    const BufferView& view = document_.view(source["bufferView"]);
    const std::size_t size = accessor.element_size();
    const std::size_t offset = source["byteOffset"].count(0);
    accessor.stride = view.stride != 0 ? view.stride : size;
    if (accessor.stride < size) {
        source.fail(concat("has elements of ", size, " bytes, but its buffer view's byteStride is ", view.stride));
    }
    const std::size_t end = accessor.count == 0 ? offset : offset + ((accessor.count - 1) * accessor.stride) + size;
    if (end > view.bytes.size()) {
        source.fail(concat("runs to byte ", end, " of a buffer view that has ", view.bytes.size()));
    }
    accessor.bytes = view.bytes.substr(offset, end - offset);
}

void Accessors::apply_sparse(const Accessor& accessor, const Field& sparse, std::string& dense) {
    const std::size_t count = sparse["count"].count();
    if (count > accessor.count) {
        sparse["count"].refuse(concat("at most its accessor's count of ", accessor.count));
    }
    const Field places = sparse["indices"];
    Accessor indices{.field = places, .component = read_component(places["componentType"]), .count = count};
    indices.require_indices();
    locate(indices, places);
    Accessor values = accessor;
    values.count = count;
    locate(values, sparse["values"]);
    const std::size_t size = accessor.element_size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t index = indices.index(i);
        if (index >= accessor.count) {
            places.fail(concat("has the index ", index, ", but its accessor has ", accessor.count, " elements"));
        }
        std::memcpy(&dense[index * size], &values.bytes[i * values.stride], size);
    }
}

} // namespace carmine::gltf
