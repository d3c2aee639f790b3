#include <QPainter>

#include <cmath>

#include "apps/editor/model/workspace.h"
#include "apps/editor/scene/scene_painting.h"
#include "apps/editor/scene/scene_state.h"
#include "apps/stage/guides.h"

namespace carmine {

namespace {

constexpr double kSmallestCell = 24;

QImage picture_of(const Image& image, std::optional<Color> tint) {
    QImage picture(image.pixels.data(), image.width, image.height, QImage::Format_RGBA8888);
    if (!tint) return picture;
    // Writing makes it a copy.
    uchar* channel = picture.bits();
    const std::array<int, 4> factors{tint->r, tint->g, tint->b, tint->a};
    for (std::size_t at = 0; at < image.pixels.size(); ++at) channel[at] = channel[at] * factors[at % 4] / 255;
    return picture;
}

void paint_grid(QPainter& painter, const QTransform& view, const QRectF& seen, double cell) {
    while (cell * view.m11() < kSmallestCell) cell *= 4;
    painter.setPen(QColor(255, 255, 255, 24));
    for (auto column = std::llround(seen.left() / cell); column * cell < seen.right(); ++column) {
        painter.drawLine(view.map(QLineF(column * cell, seen.top(), column * cell, seen.bottom())));
    }
    for (auto row = std::llround(seen.top() / cell); row * cell < seen.bottom(); ++row) {
        painter.drawLine(view.map(QLineF(seen.left(), row * cell, seen.right(), row * cell)));
    }
}

} // namespace

void paint_flat_scene(QPainter& painter, SceneState& state) {
    const Stage& stage = state.stage();
    const Sight sight = state.camera.sight();
    const double zoom = 1 / sight.pixel_size(Vec3(0));
    const Pixel corner = sight.pixel_of(Vec3(0)).value_or(Pixel(0));
    const QTransform view(zoom, 0, 0, zoom, corner.x, corner.y);
    const QRectF window(QPointF(), qt(sight.size));
    const GameConfig& config = state.workspace().game.config();
    const QRectF canvas = view.mapRect(QRectF(0, 0, config.canvas_width, config.canvas_height));

    painter.fillRect(window, QColor(44, 47, 55));
    painter.fillRect(canvas & window, qt(config.background.value_or(Color{0, 0, 0})));
    if (state.settings.grid)
        paint_grid(painter, view, view.inverted().mapRect(window), state.settings.flat_snap_length);

    std::vector<bool> selected(stage.size());
    for (const std::size_t top : state.selection()) {
        std::fill(selected.begin() + top, selected.begin() + stage.end_of(top), true);
    }
    QList<QPolygonF> outlines;
    for (const auto& [index, image] : stage.sprites()) {
        const ObjectId id = stage.shown_id(index);
        const Mat4 own = stage.shown().matrix(id);
        const QTransform placed = QTransform(own[0].x, own[0].y, own[1].x, own[1].y, own[3].x, own[3].y) * view;
        const QRectF box(0, 0, image->width, image->height);
        if (!placed.mapRect(box).intersects(window)) continue;
        if (selected[index]) outlines.append(placed.map(QPolygonF(box)));
        painter.setTransform(placed);
        if (stage.shown().shown(id)) painter.drawImage(box, picture_of(*image, stage.shown().tint(id)));
    }
    painter.resetTransform();
    painter.setPen(QColor(255, 255, 255, 130));
    painter.drawRect(canvas);
    painter.setPen(QPen(qt(kSelectionColor), 2));
    for (const QPolygonF& outline : outlines) painter.drawPolyline(outline);
    for (const Lines::Line& line : stage.tool_lines()) {
        painter.setPen(qt(line.color));
        painter.drawLine(view.map(QLineF(qt(Pixel(line.from)), qt(Pixel(line.to)))));
    }
}

} // namespace carmine
