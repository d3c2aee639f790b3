#include "assets/gltf/primitive.h"

#include <glm/ext/vector_double3.hpp>
#include <glm/geometric.hpp>

#include <numeric>

#include "assets/gltf/deformation.h"
#include "assets/gltf/draco.h"

namespace carmine::gltf {

namespace {

using Indices = std::vector<std::uint32_t>;

/// Numbered as glTF numbers them.
enum class Mode : std::uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

Mode read_mode(const Field& field) {
    const std::size_t mode = field.count(static_cast<std::size_t>(Mode::Triangles));
    if (mode > static_cast<std::size_t>(Mode::TriangleFan)) {
        field.refuse("from 0 to 6");
    }
    return static_cast<Mode>(mode);
}

Topology topology_of(Mode mode) {
    if (mode == Mode::Points) {
        return Topology::Points;
    }
    return mode < Mode::Triangles ? Topology::Lines : Topology::Triangles;
}

/// Separate points, lines or triangles. Indices left over at the end are dropped.
Indices unroll(Indices run, Mode mode) {
    Indices list;
    switch (mode) {
    case Mode::Points: return run;
    case Mode::Lines:
    case Mode::Triangles: run.resize(run.size() - (run.size() % (mode == Mode::Lines ? 2 : 3))); return run;
    case Mode::LineLoop:
    case Mode::LineStrip:
        for (std::size_t i = 1; i < run.size(); ++i) {
            list.insert(list.end(), {run[i - 1], run[i]});
        }
        if (mode == Mode::LineLoop && run.size() > 2) {
            list.insert(list.end(), {run.back(), run.front()});
        }
        break;
    case Mode::TriangleStrip:
        for (std::size_t i = 2; i < run.size(); ++i) {
            list.insert(list.end(), {run[i - 2], run[i - 1 + (i % 2)], run[i - (i % 2)]});
        }
        break;
    case Mode::TriangleFan:
        for (std::size_t i = 2; i < run.size(); ++i) {
            list.insert(list.end(), {run[0], run[i - 1], run[i]});
        }
        break;
    }
    return list;
}

Indices counting(std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Renumbers `indices` to skip the vertices that they do not use, and gives the old number of each one that is left.
Indices drop_unused(Indices& indices, std::size_t vertex_count) {
    // Primitives may share one huge list of vertices, so each may spend time only on its own part.
    if (vertex_count > 8 * indices.size()) {
        Indices used = indices;
        std::ranges::sort(used);
        used.erase(std::ranges::unique(used).begin(), used.end());
        for (std::uint32_t& index : indices) {
            index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
        }
        return used;
    }
    Indices renumbered(vertex_count);
    for (const std::uint32_t index : indices) {
        renumbered[index] = 1;
    }
    Indices used;
    for (std::uint32_t vertex = 0; vertex < vertex_count; ++vertex) {
        if (renumbered[vertex] != 0) {
            renumbered[vertex] = static_cast<std::uint32_t>(used.size());
            used.push_back(vertex);
        }
    }
    for (std::uint32_t& index : indices) {
        index = renumbered[index];
    }
    return used;
}

/// Up for a vector with no length, since shaders and physics need a direction.
glm::vec3 direction(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 ? glm::vec3(vector / length) : glm::vec3(0, 1, 0);
}

std::vector<glm::vec3> flat_normals(const std::vector<glm::vec3>& corners) {
    std::vector<glm::vec3> normals;
    normals.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::dvec3 first(corners[i]);
        const glm::dvec3 normal = glm::cross(glm::dvec3(corners[i + 1]) - first, glm::dvec3(corners[i + 2]) - first);
        normals.insert(normals.end(), 3, direction(normal));
    }
    return normals;
}

/// How the normals of faces that are shaded flat change when their corners move.
std::vector<glm::vec3> flat_normal_offsets(const Primitive& primitive, std::vector<glm::vec3> moves) {
    std::ranges::transform(moves, primitive.positions, moves.begin(), std::plus());
    std::vector<glm::vec3> normals = flat_normals(moves);
    std::ranges::transform(normals, primitive.normals, normals.begin(), std::minus());
    return normals;
}

class PrimitiveReader {
public:
    PrimitiveReader(Document& document, Accessors& accessors, const Field& field)
        : accessors_(accessors), budget_(document.budgets().geometry), field_(field), attributes_(field["attributes"]) {
        if (!attributes_) {
            attributes_.refuse("an object");
        }
        if (const Field extension = field.extension("KHR_draco_mesh_compression")) {
            draco_.emplace(document, extension);
        }
    }

    Primitive read() {
        const Mode mode = draco_ ? Mode::Triangles : read_mode(field_["mode"]);
        Primitive primitive{.topology = topology_of(mode)};
        if (!attributes_["POSITION"]) {
            return primitive;
        }
        const Accessor positions = accessor("POSITION");
        vertex_count_ = positions.count;
        primitive.indices = unroll(read_indices(mode), mode);

        // Faces that are shaded flat cannot share vertices.
        const bool flat = primitive.topology == Topology::Triangles && !attributes_["NORMAL"];
        vertices_ = flat ? std::exchange(primitive.indices, counting(primitive.indices.size()))
                         : drop_unused(primitive.indices, vertex_count_);
        primitive.positions = gather<glm::vec3>(positions, "POSITION");
        primitive.uvs = {attribute<glm::vec2>("TEXCOORD_0"), attribute<glm::vec2>("TEXCOORD_1")};
        primitive.colors = attribute<glm::vec4>("COLOR_0", 3);
        if (flat) {
            budget_.spend(vertices_.size(), sizeof(glm::vec3));
            primitive.normals = flat_normals(primitive.positions);
        } else {
            primitive.normals = attribute<glm::vec3>("NORMAL");
            std::ranges::transform(primitive.normals, primitive.normals.begin(), direction);
            primitive.tangents = attribute<glm::vec4>("TANGENT");
        }
        read_influences(primitive, "JOINTS_0", "WEIGHTS_0");
        read_influences(primitive, "JOINTS_1", "WEIGHTS_1");
        for (const Field& target : field_["targets"].items()) {
            read_target(primitive, target, flat);
        }
        return primitive;
    }

private:
    Accessor accessor(const char* name) {
        return draco_ && draco_->has(name) ? draco_->attribute(name, attributes_[name])
                                           : accessors_.get(attributes_[name]);
    }

    void read_influences(Primitive& primitive, const char* joints_name, const char* weights_name) {
        if (!attributes_[joints_name] && !attributes_[weights_name]) {
            return;
        }
        const Accessor joints = accessor(joints_name);
        if (joints.normalized || (joints.component != Component::Uint8 && joints.component != Component::Uint16)) {
            joints.field["componentType"].refuse(concat("5121 or 5123, not normalized, for ", joints_name));
        }
        add_influences(primitive, gather<glm::vec4>(joints, joints_name),
                       gather<glm::vec4>(accessor(weights_name), weights_name));
    }

    void read_target(Primitive& primitive, const Field& target, bool flat) {
        const auto offsets = [&](const char* name) {
            if (!target[name]) {
                return std::vector<glm::vec3>(vertices_.size(), glm::vec3(0));
            }
            const Accessor& source = accessors_.get(target[name]);
            require_vertex_count(source, target[name]);
            return gather<glm::vec3>(source, name);
        };
        budget_.spend(vertices_.size(), sizeof(Displacement));
        const std::vector<glm::vec3> positions = offsets("POSITION");
        const std::vector<glm::vec3> normals = flat ? flat_normal_offsets(primitive, positions) : offsets("NORMAL");
        const std::vector<glm::vec3> tangents = offsets("TANGENT");
        for (std::size_t i = 0; i < positions.size(); ++i) {
            primitive.displacements.push_back({{positions[i], 0}, {normals[i], 0}, {tangents[i], 0}});
        }
    }

    void require_vertex_count(const Accessor& source, const Field& index) const {
        if (source.count != vertex_count_) {
            index.fail(concat("has ", source.count, " elements, but POSITION has ", vertex_count_));
        }
    }

    Indices read_indices(Mode mode) {
        const bool is_list = mode == Mode::Points || mode == Mode::Lines || mode == Mode::Triangles;
        const std::size_t bytes_each = sizeof(std::uint32_t) * (is_list ? 1 : 3);
        Indices indices;
        if (draco_) {
            indices = draco_->indices();
        } else if (field_["indices"]) {
            const Accessor& source = accessors_.get(field_["indices"]);
            source.require_indices();
            budget_.spend(source.count, bytes_each);
            indices.resize(source.count);
            for (std::size_t i = 0; i < source.count; ++i) {
                indices[i] = source.index(i);
            }
        } else {
            budget_.spend(vertex_count_, bytes_each);
            return counting(vertex_count_);
        }
        if (const auto highest = std::ranges::max_element(indices);
            highest != indices.end() && *highest >= vertex_count_) {
            field_.fail(concat("has the index ", *highest, ", but only ", vertex_count_, " vertices"));
        }
        return indices;
    }

    /// Empty when the primitive does not have it.
    template <class Vector>
    std::vector<Vector> attribute(const char* name, std::size_t least_width = Vector::length()) {
        return attributes_[name] ? gather<Vector>(accessor(name), name, least_width) : std::vector<Vector>();
    }

    /// A value for each of `vertices_`. Lanes that the accessor lacks are 1.
    template <class Vector>
    std::vector<Vector> gather(const Accessor& source, const char* name, std::size_t least_width = Vector::length()) {
        source.require_width(least_width, Vector::length(), name);
        require_vertex_count(source, attributes_[name]);
        budget_.spend(vertices_.size(), sizeof(Vector));
        std::vector<Vector> values(vertices_.size(), Vector(1));
        for (std::size_t i = 0; i < values.size(); ++i) {
            for (std::size_t lane = 0; lane < source.width; ++lane) {
                values[i][static_cast<int>(lane)] = source.number(vertices_[i], lane);
            }
        }
        return values;
    }

    Accessors& accessors_;
    Budget& budget_;
    Field field_;
    Field attributes_;
    std::optional<DracoMesh> draco_;
    /// How many vertices the file has, and which of them each of the primitive's own is.
    std::size_t vertex_count_ = 0;
    Indices vertices_;
};

} // namespace

Primitive read_primitive(Document& document, Accessors& accessors, const Field& field) {
    return PrimitiveReader(document, accessors, field).read();
}

} // namespace carmine::gltf
