#include "physics/level.h"

#include "world/blueprint.h"
#include "world/mesh.h"

namespace carmine {

namespace {

std::shared_ptr<const Mesh> make_mesh(std::vector<glm::vec3> positions, std::vector<std::uint32_t> indices) {
    Mesh mesh{.bounds = {positions[0], positions[0]}};
    for (const glm::vec3& position : positions) {
        for (int axis = 0; axis < 3; ++axis) {
            mesh.bounds.min[axis] = std::min(mesh.bounds.min[axis], position[axis]);
            mesh.bounds.max[axis] = std::max(mesh.bounds.max[axis], position[axis]);
        }
    }
    mesh.primitives.push_back({.positions = std::move(positions), .indices = std::move(indices)});
    return std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace

std::shared_ptr<const Mesh> wedge_mesh() {
    return make_mesh({{-0.5, 0, -0.5}, {0.5, 0, -0.5}, {0.5, 1, -0.5}, {-0.5, 0, 0.5}, {0.5, 0, 0.5}, {0.5, 1, 0.5}},
                     {0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4, 0, 3, 5, 0, 5, 2});
}

std::shared_ptr<const Mesh> grid_mesh() {
    constexpr std::uint32_t kCells = 40;
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t x = 0; x <= kCells; ++x) {
        for (std::uint32_t z = 0; z <= kCells; ++z) {
            const auto here = static_cast<std::uint32_t>(positions.size());
            positions.emplace_back((1.0 * x / kCells) - 0.5, 0, (1.0 * z / kCells) - 0.5);
            if (x < kCells && z < kCells) {
                indices.insert(indices.end(),
                               {here, here + 1, here + kCells + 1, here + 1, here + kCells + 2, here + kCells + 1});
            }
        }
    }
    return make_mesh(positions, indices);
}

std::shared_ptr<const Mesh> box_mesh(const Vec3& low, const Vec3& high) {
    std::vector<glm::vec3> corners(8);
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            corners[corner][axis] = static_cast<float>(((corner >> axis) & 1U) != 0 ? high[axis] : low[axis]);
        }
    }
    return make_mesh(corners, {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                               2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5});
}

ObjectId Level::add(std::optional<BodyKind> kind, const Thing& thing) {
    auto properties = std::make_shared<Properties>();
    if (kind) {
        properties->body = {.kind = *kind, .collider = thing.collider, .mass = thing.mass, .bounce = thing.bounce};
    }
    const ObjectId id = world.create(
        {.pose = {thing.at, from_euler(thing.turn), thing.size}, .properties = properties, .mesh = thing.mesh},
        thing.parent);
    physics.add(id);
    return id;
}

ObjectId Level::add_floor() { return add(BodyKind::Static, {.at = {0, -0.5, 0}, .size = {100, 1, 100}}); }

ObjectId Level::add_walker(const Vec3& at) {
    return add(BodyKind::Character,
               {.at = at, .collider = ColliderKind::Capsule, .mesh = box_mesh({-0.4, 0, -0.4}, {0.4, 1.8, 0.4})});
}

void Level::destroy(ObjectId id) {
    physics.remove(id);
    world.destroy(id);
    physics.take_contacts(events);
}

void Level::step(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        physics.step(kStep);
        physics.take_contacts(events);
        physics.end_frame(kStep);
    }
}

void Level::play(double seconds, double frame_rate, const std::function<void(double)>& update) {
    int steps = 0;
    for (int frame = 1; frame <= seconds * frame_rate; ++frame) {
        for (; steps < frame * 60 / frame_rate - 0.999999; ++steps) {
            physics.step(kStep);
            physics.take_contacts(events);
        }
        update(frame / frame_rate);
        physics.end_frame(1 / frame_rate);
    }
}

std::string Level::heard(ObjectId one, ObjectId other) const {
    std::string signs;
    for (const ContactEvent& event : events) {
        if ((event.a == one && event.b == other) || (event.a == other && event.b == one)) {
            signs += "()+-"[static_cast<int>(event.kind)];
        }
    }
    return signs;
}

double Level::height(double x, double z) {
    const std::optional<RayHit> hit = physics.raycast({x, 50, z}, {0, -1, 0}, 100);
    return hit ? hit->point.y : -100;
}

} // namespace carmine
