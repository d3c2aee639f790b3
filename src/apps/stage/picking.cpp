#include "apps/stage/picking.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

#include "world/instance_set.h"
#include "world/parts.h"

namespace carmine {

namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kMarkRadius = 11;
constexpr std::size_t kMostMarks = 400;
/// Ground that is farther than this many times the camera's distance is as good as the horizon.
constexpr double kFarthestGround = 20;

bool touches(const Ray& ray, const Box& box, double limit) {
    double enter = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double first = (box.min[axis] - ray.origin[axis]) / ray.direction[axis];
        const double second = (box.max[axis] - ray.origin[axis]) / ray.direction[axis];
        if (std::isnan(first) || std::isnan(second)) continue; // It runs along a face.
        enter = std::max(enter, std::min(first, second));
        limit = std::min(limit, std::max(first, second));
    }
    return enter <= limit * (1 + 1e-9);
}

/// `facing` is 1 to hit only the front, -1 for the back, and 0 for both.
double hit_triangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c, double facing) {
    const Vec3 across = glm::cross(ray.direction, c - a);
    const double area = glm::dot(b - a, across);
    if (area == 0 || area * facing < 0) return kNever;
    const Vec3 up = glm::cross(ray.origin - a, b - a);
    const double u = glm::dot(ray.origin - a, across) / area;
    const double v = glm::dot(ray.direction, up) / area;
    const double distance = glm::dot(c - a, up) / area;
    constexpr double kSeam = 1e-9;
    return u >= -kSeam && v >= -kSeam && u + v <= 1 + kSeam && distance > 0 ? distance : kNever;
}

/// The triangles go to the ray rather than the ray to them, since a flattened object's matrix has no inverse.
double hit_mesh(const Ray& ray, const Mesh& mesh, const Mat4& matrix, double limit) {
    if (!touches(ray, Box::around(mesh.bounds, matrix), limit)) return limit;
    const double front = glm::determinant(Mat3(matrix)) < 0 ? -1 : 1;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.topology != Topology::Triangles) continue;
        const auto corner = [&](std::size_t at) {
            return Vec3(matrix * glm::dvec4(primitive.positions[primitive.indices[at]], 1));
        };
        const double facing = primitive.material->double_sided ? 0 : front;
        for (std::size_t at = 0; at + 2 < primitive.indices.size(); at += 3) {
            limit = std::min(limit, hit_triangle(ray, corner(at), corner(at + 1), corner(at + 2), facing));
        }
    }
    return limit;
}

double hit_object(const Ray& ray, const World& world, ObjectId id, double limit) {
    const Parts& parts = world.parts();
    if (!parts.meshes.contains(id) || !world.shown(id)) return limit;
    const Mesh& mesh = *parts.meshes.get(id);
    const Mat4 matrix = world.matrix(id);
    if (!parts.instance_sets.contains(id)) return hit_mesh(ray, mesh, matrix, limit);

    const InstanceSet& instance_set = *parts.instance_sets.get(id);
    for (const InstanceSet::Cell& cell : instance_set.cells()) {
        if (!touches(ray, Box::around(cell.bounds, matrix), limit)) continue;
        for (const InstanceSet::Place& place : instance_set.places(cell)) {
            limit = hit_mesh(ray, mesh, matrix * InstanceSet::matrix_of(place), limit);
        }
    }
    return limit;
}

struct Hit {
    std::optional<std::size_t> index;
    double distance = kNever;
};

Hit hit_meshes(const Stage& stage, const Ray& ray) {
    Hit hit;
    // Of two that coincide, the later is drawn.
    for (std::size_t index = stage.size(); index-- > 0;) {
        const double distance = hit_object(ray, stage.shown(), stage.shown_id(index), hit.distance);
        if (distance < hit.distance) hit = {index, distance};
    }
    return hit;
}

bool covers(const Image& image, const Mat4& matrix, const Vec3& point) {
    const Pixel inside = glm::inverse(glm::dmat2(matrix)) * (Pixel(point) - Pixel(matrix[3]));
    if (!(inside.x >= 0 && inside.y >= 0 && inside.x < image.width && inside.y < image.height)) return false;
    const auto [x, y] = std::pair<std::size_t, std::size_t>(inside.x, inside.y);
    return image.pixels[(((y * image.width) + x) * 4) + 3] > 0;
}

std::optional<std::size_t> hit_sprites(const Stage& stage, const Vec3& point) {
    for (auto sprite = stage.sprites().rbegin(); sprite != stage.sprites().rend(); ++sprite) {
        const ObjectId id = stage.shown_id(sprite->index);
        if (stage.shown().shown(id) && covers(*sprite->image, stage.shown().matrix(id), point)) return sprite->index;
    }
    return std::nullopt;
}

} // namespace

std::vector<PlacedMark> marks_in(const Stage& stage, const Sight& sight) {
    std::vector<std::pair<double, PlacedMark>> seen;
    for (const Stage::Mark& mark : stage.marks()) {
        const bool optical = mark.kind == Stage::MarkKind::Camera || mark.kind == Stage::MarkKind::Light;
        const Vec3 position = stage.shown().position(stage.shown_id(mark.index));
        const auto pixel = sight.pixel_of(position);
        if (pixel && sight.contains(*pixel) && !(optical && sight.eye.orthographic)) {
            seen.emplace_back(sight.eye.depth_of(position), PlacedMark{mark, *pixel});
        }
    }
    std::ranges::stable_sort(seen, {}, [](const auto& entry) { return entry.first; });
    std::vector<PlacedMark> marks;
    for (std::size_t at = 0; at < std::min(seen.size(), kMostMarks); ++at) {
        marks.push_back(seen[at].second);
    }
    return marks;
}

std::optional<std::size_t> pick(const Stage& stage, const Sight& sight, const Pixel& pixel) {
    const std::vector<PlacedMark> marks = marks_in(stage, sight);
    const auto gap = [&](const PlacedMark& mark) { return glm::distance(mark.pixel, pixel); };
    if (const auto nearest = std::ranges::min_element(marks, {}, gap);
        nearest != marks.end() && gap(*nearest) <= kMarkRadius) {
        return nearest->mark.index;
    }
    const Ray ray = sight.ray_at(pixel);
    return sight.eye.orthographic ? hit_sprites(stage, ray.origin) : hit_meshes(stage, ray).index;
}

std::vector<std::size_t> pick_between(const Stage& stage, const Sight& sight, const Pixel& from, const Pixel& to) {
    const auto within = [&](const Pixel& pixel) {
        return glm::clamp(pixel, glm::min(from, to), glm::max(from, to)) == pixel;
    };
    std::vector<std::size_t> picked;
    const World& world = stage.shown();
    const auto consider = [&](std::size_t index, const Vec3& middle) {
        const ObjectId id = stage.shown_id(index);
        const auto pixel = sight.pixel_of(world.matrix(id) * glm::dvec4(middle, 1));
        if (pixel && within(*pixel) && world.shown(id)) picked.push_back(index);
    };
    if (sight.eye.orthographic) {
        for (const auto& [index, image] : stage.sprites()) consider(index, Vec3(image->width, image->height, 0) / 2.0);
    } else {
        for (std::size_t index = 0; index < stage.size(); ++index) {
            if (const ObjectId id = stage.shown_id(index); world.parts().meshes.contains(id)) {
                const Bounds& bounds = world.parts().meshes.get(id)->bounds;
                consider(index, (bounds.min + bounds.max) / 2.0F);
            }
        }
    }
    for (const PlacedMark& placed : marks_in(stage, sight)) {
        if (within(placed.pixel)) picked.push_back(placed.mark.index);
    }
    std::ranges::sort(picked);
    picked.erase(std::ranges::unique(picked).begin(), picked.end());
    return picked;
}

Vec3 landing_point(const Stage& stage, const Sight& sight, const Pixel& pixel, double distance) {
    const Ray ray = sight.ray_at(pixel);
    if (sight.eye.orthographic) return {ray.origin.x, ray.origin.y, 0};
    if (const Hit hit = hit_meshes(stage, ray); hit.index) return ray.origin + (ray.direction * hit.distance);
    const auto ground = hit_plane(ray, Vec3(0), {0, 1, 0});
    return ground && glm::distance(*ground, ray.origin) < distance * kFarthestGround
               ? *ground
               : ray.origin + (ray.direction * distance);
}

std::optional<Vec3> hit_plane(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > 1e-3 && distance > 0 ? std::optional(ray.origin + (ray.direction * distance))
                                                  : std::nullopt;
}

} // namespace carmine
