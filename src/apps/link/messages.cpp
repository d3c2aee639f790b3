#include "apps/link/messages.h"

#include <nlohmann/json.hpp>

#include "apps/link/tool_effects.h"

namespace carmine {

namespace {

Json write(const Vec3& vector) { return {vector.x, vector.y, vector.z}; }

Json write(const Pose& pose) {
    const Quat& turn = pose.rotation;
    return {write(pose.position), {turn.w, turn.x, turn.y, turn.z}, write(pose.scale)};
}

Json write(const std::optional<Color>& color) { return color ? Json(color->argb()) : Json(); }

Vec3 read_vector(const Json& list) {
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

Pose read_pose(const Json& list) {
    const auto turn = list.at(1).get<std::array<double, 4>>();
    return {read_vector(list.at(0)), Quat::wxyz(turn[0], turn[1], turn[2], turn[3]), read_vector(list.at(2))};
}

std::optional<Color> read_color(const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(Color::from_argb(value.get<std::uint32_t>()));
}

} // namespace

Json problem_message(const Diagnostic& problem) {
    return {{"is", "problem"},
            {"error", problem.severity == Severity::Error},
            {"file", problem.where.file},
            {"line", problem.where.line},
            {"message", problem.message},
            {"detail", problem.detail}};
}

Diagnostic read_problem(const Json& message) {
    return {.severity = message.at("error").get<bool>() ? Severity::Error : Severity::Warning,
            .where = {message.at("file").get<std::string>(), message.at("line").get<int>()},
            .message = message.at("message").get<std::string>(),
            .detail = message.at("detail").get<std::string>()};
}

Json write_effects(const ToolEffects& effects) {
    Json changed = Json::array();
    Json made = Json::array();
    Json lines = Json::array();
    for (const ToolEffects::Changed& object : effects.changed) {
        changed.push_back({object.index, write(object.pose), object.visible, write(object.tint)});
    }
    for (const ToolEffects::Made& object : effects.made) {
        made.push_back({object.mesh.source, object.mesh.index, write(object.pose), write(object.tint)});
    }
    for (const Lines::Line& line : effects.lines) {
        lines.push_back({write(line.from), write(line.to), line.color.argb(), line.depth == Lines::Depth::OnTop});
    }
    return {{"changed", std::move(changed)}, {"made", std::move(made)}, {"lines", std::move(lines)}};
}

ToolEffects read_effects(const Json& written) {
    ToolEffects effects;
    for (const Json& row : written.at("changed")) {
        effects.changed.push_back(
            {row.at(0).get<std::size_t>(), read_pose(row.at(1)), row.at(2).get<bool>(), read_color(row.at(3))});
    }
    for (const Json& row : written.at("made")) {
        effects.made.push_back(
            {{row.at(0).get<std::string>(), row.at(1).get<int>()}, read_pose(row.at(2)), read_color(row.at(3))});
    }
    for (const Json& row : written.at("lines")) {
        effects.lines.push_back({read_vector(row.at(0)), read_vector(row.at(1)),
                                 read_color(row.at(2)).value_or(Color{}),
                                 row.at(3).get<bool>() ? Lines::Depth::OnTop : Lines::Depth::Tested});
    }
    return effects;
}

} // namespace carmine
