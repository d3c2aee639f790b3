#include "assets/gltf/draco.h"

#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cstring>

namespace carmine::gltf {

namespace {

/// About what the decoder's own tables take for each face and vertex.
constexpr std::size_t kWorkingBytes = 24;
/// Version 2.2 of a triangle mesh, the only kind that glTF allows. The method of encoding follows it.
constexpr std::string_view kSignature = "DRACO\2\2\1";

draco::DecoderBuffer open(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size(), DRACO_BITSTREAM_VERSION(2, 2));
    return buffer;
}

/// The faces plus vertices that a stream claims, read first because the decoder allocates whatever it is told to.
std::optional<std::size_t> claimed_size(std::string_view bytes) {
    if (!bytes.starts_with(kSignature)) {
        return std::nullopt;
    }
    draco::DecoderBuffer buffer = open(bytes.substr(kSignature.size()));
    std::uint8_t method = 0;
    std::uint16_t flags = 0;
    draco::GeometryMetadata metadata;
    std::uint8_t traversal = 0;
    std::array<std::uint32_t, 2> counts{};
    const bool read =
        buffer.Decode(&method) && method <= draco::MESH_EDGEBREAKER_ENCODING && buffer.Decode(&flags) &&
        ((flags & METADATA_FLAG_MASK) == 0 || draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) &&
        (method != draco::MESH_EDGEBREAKER_ENCODING || buffer.Decode(&traversal)) &&
        draco::DecodeVarint(&counts[0], &buffer) && draco::DecodeVarint(&counts[1], &buffer);
    return read ? std::optional(std::size_t{counts[0]} + counts[1]) : std::nullopt;
}

/// Steps in once the decoder knows what attributes there are, and before it allocates them.
template <class Decoder>
class LimitedDecoder : public Decoder {
public:
    LimitedDecoder(const Field& extension, Budget& budget) : extension_(extension), budget_(budget) {}

protected:
    bool DecodeAllAttributes() override {
        const draco::PointCloud& cloud = *this->point_cloud();
        if (cloud.num_attributes() > kMostDracoAttributes) {
            extension_.fail(
                concat("has ", cloud.num_attributes(), " attributes, and the limit is ", kMostDracoAttributes));
        }
        for (int i = 0; i < cloud.num_attributes(); ++i) {
            // Each number is held twice: as it was packed, and as it is meant.
            const std::size_t each = sizeof(std::int32_t) + draco::DataTypeLength(cloud.attribute(i)->data_type());
            budget_.spend(cloud.num_points(), cloud.attribute(i)->num_components() * each);
        }
        return Decoder::DecodeAllAttributes();
    }

private:
    const Field& extension_;
    Budget& budget_;
};

template <class Decoder>
std::unique_ptr<draco::Mesh> decode(std::string_view bytes, const Field& extension, Budget& budget) {
    draco::DecoderBuffer buffer = open(bytes);
    auto mesh = std::make_unique<draco::Mesh>();
    const draco::Status status = LimitedDecoder<Decoder>(extension, budget).Decode({}, &buffer, mesh.get());
    if (!status.ok()) {
        extension.fail(concat("holds damaged data: ", status.error_msg_string()));
    }
    return mesh;
}

std::optional<Component> component_of(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return Component::Int8;
    case draco::DT_UINT8: return Component::Uint8;
    case draco::DT_INT16: return Component::Int16;
    case draco::DT_UINT16: return Component::Uint16;
    case draco::DT_UINT32: return Component::Uint32;
    case draco::DT_FLOAT32: return Component::Float;
    default: return std::nullopt;
    }
}

} // namespace

DracoMesh::DracoMesh(Document& document, const Field& extension) : document_(document), extension_(extension) {
    const std::string_view bytes = document.view(extension["bufferView"]).bytes;
    const std::optional<std::size_t> size = claimed_size(bytes);
    if (!size) {
        extension.fail("does not hold a Draco 2.2 mesh");
    }
    Budget& budget = document.budgets().geometry;
    budget.spend(*size, kWorkingBytes);
    mesh_ = bytes[kSignature.size()] == draco::MESH_EDGEBREAKER_ENCODING
                ? decode<draco::MeshEdgebreakerDecoder>(bytes, extension, budget)
                : decode<draco::MeshSequentialDecoder>(bytes, extension, budget);
}

DracoMesh::~DracoMesh() = default;

std::vector<std::uint32_t> DracoMesh::indices() const {
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t{mesh_->num_faces()} * 3);
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
        for (const draco::PointIndex corner : mesh_->face(face)) {
            indices.push_back(corner.value());
        }
    }
    return indices;
}

Accessor DracoMesh::attribute(const char* name, const Field& index) const {
    const Field accessors = document_.root()["accessors"];
    Accessor accessor = Accessor::describe(accessors.at(index.index_into(accessors)));
    const Field id = extension_["attributes"][name];
    const draco::PointAttribute* source = mesh_->GetAttributeByUniqueId(static_cast<std::uint32_t>(id.count()));
    if (source == nullptr || source->buffer() == nullptr) {
        id.fail("names an attribute that the compressed mesh does not have");
    }
    const std::optional<Component> component = component_of(source->data_type());
    if (!component || source->num_components() != accessor.width) {
        id.fail("names an attribute whose type differs from its accessor's");
    }
    accessor.component = *component;
    accessor.count = mesh_->num_points();
    accessor.stride = accessor.element_size();
    document_.budgets().geometry.spend(accessor.count, accessor.stride);
    std::string bytes(accessor.count * accessor.stride, '\0');
    for (std::uint32_t point = 0; point < accessor.count; ++point) {
        const bool mapped = source->is_mapping_identity() || point < source->indices_map_size();
        const auto value = mapped ? source->mapped_index(draco::PointIndex(point)) : draco::kInvalidAttributeValueIndex;
        if (static_cast<std::size_t>(source->GetBytePos(value)) + accessor.stride > source->buffer()->data_size()) {
            extension_.fail("holds damaged data: a vertex has no value");
        }
        std::memcpy(&bytes[point * accessor.stride], source->GetAddress(value), accessor.stride);
    }
    accessor.bytes = document_.keep(std::move(bytes));
    return accessor;
}

} // namespace carmine::gltf
