#include "assets/gltf/meshopt.h"

#include <meshoptimizer.h>

#include <array>

#include "assets/gltf/limits.h"

namespace carmine::gltf {

namespace {

enum class Mode : std::uint8_t { Attributes, Triangles, Indices };
enum class Filter : std::uint8_t { None, Octahedral, Quaternion, Exponential, Color };

constexpr auto kModes = std::to_array<std::string_view>({"ATTRIBUTES", "TRIANGLES", "INDICES"});
constexpr auto kDecoders = std::to_array<decltype(&meshopt_decodeVertexBuffer)>(
    {meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer, meshopt_decodeIndexSequence});
constexpr auto kFilters = std::to_array<std::string_view>({"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"});

/// The library asserts these, where it checks everything else.
bool stride_suits(std::size_t stride, Mode mode, Filter filter) {
    if (mode != Mode::Attributes) {
        return filter == Filter::None && (stride == 2 || stride == 4);
    }
    switch (filter) {
    case Filter::Octahedral:
    case Filter::Color: return stride == 4 || stride == 8;
    case Filter::Quaternion: return stride == 8;
    default: return stride > 0 && stride <= 256 && stride % 4 == 0;
    }
}

} // namespace

Field meshopt_extension(const Field& view) {
    const Field newer = view.extension("KHR_meshopt_compression");
    return newer ? newer : view.extension("EXT_meshopt_compression");
}

std::string decode_meshopt(const Field& extension, std::string_view packed, Budget& budget) {
    const auto mode = static_cast<Mode>(extension["mode"].choice(kModes));
    const auto filter = extension["filter"] ? static_cast<Filter>(extension["filter"].choice(kFilters)) : Filter::None;
    const std::size_t count = extension["count"].count();
    const std::size_t stride = extension["byteStride"].count();
    if (!stride_suits(stride, mode, filter)) {
        extension["byteStride"].refuse("a size that suits its mode and filter");
    }
    if (mode == Mode::Triangles && count % 3 != 0) {
        extension["count"].refuse("a multiple of 3");
    }
    budget.spend(count, stride);
    std::string bytes(count * stride, '\0');
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    if (kDecoders[static_cast<std::size_t>(mode)](bytes.data(), count, stride, source, packed.size()) != 0) {
        extension.fail("holds damaged data");
    }
    switch (filter) {
    case Filter::None: break;
    case Filter::Octahedral: meshopt_decodeFilterOct(bytes.data(), count, stride); break;
    case Filter::Quaternion: meshopt_decodeFilterQuat(bytes.data(), count, stride); break;
    case Filter::Exponential: meshopt_decodeFilterExp(bytes.data(), count, stride); break;
    case Filter::Color: meshopt_decodeFilterColor(bytes.data(), count, stride); break;
    }
    return bytes;
}

} // namespace carmine::gltf
