#include "desktop/board/canvas.h"

#include <algorithm>
#include <cstring>

#include <QPainter>

#include "desktop/board/item_painter.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "scene/changes.h"
#include "scene/high_contrast.h"

namespace parlour::desktop {
namespace {

/// The tiles of a picture that must be painted again.
class Damage {
public:
    Damage(QSize pixels, const Viewport& viewport)
        : pixels_(pixels),
          viewport_(viewport),
          columns_(pixels.width() / tile + 1),
          rows_(pixels.height() / tile + 1),
          dirty_(static_cast<std::size_t>(columns_) * rows_) {}

    void add_all() { std::ranges::fill(dirty_, 1); }

    void add(const std::vector<scene::Rect>& areas) {
        for (const scene::Rect& area : areas) {
            const QRect tiles = tiles_of(area);
            for (int row = tiles.top(); row <= tiles.bottom(); ++row)
                std::fill_n(dirty_.begin() + row * columns_ + tiles.left(), tiles.width(), 1);
        }
    }

    [[nodiscard]] bool touches(const scene::Rect& area) const {
        const QRect tiles = tiles_of(area);
        for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
            if (std::memchr(&dirty_[row * columns_ + tiles.left()], 1, tiles.width())) return true;
        }
        return false;
    }

    /// In device pixels, and in the order that QRegion keeps them.
    [[nodiscard]] std::vector<QRect> runs() {
        // A ragged clip slows every item down, which pays only while it spares many.
        if (2 * std::ranges::count(dirty_, 1) > std::ssize(dirty_)) {
            add_all();
            return {QRect({}, pixels_)};
        }
        std::vector<QRect> found;
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const int first = column;
                while (column < columns_ && dirty_[row * columns_ + column] != 0) ++column;
                const QRect run = QRect(first * tile, row * tile, (column - first) * tile, tile);
                if (column > first && run.intersects({{}, pixels_}))
                    found.push_back(run & QRect({}, pixels_));
            }
        }
        return found;
    }

private:
    static constexpr int tile = 16;

    [[nodiscard]] QRect tiles_of(const scene::Rect& area) const {
        // For snapping and smooth edges.
        constexpr double slack = 2.5;
        const QRectF exact = viewport_.to_device(area).normalized();
        const auto index = [](double pixel, int count) {
            return static_cast<int>(std::clamp(pixel / tile, 0.0, count - 1.0));
        };
        return {
            QPoint(index(exact.left() - slack, columns_), index(exact.top() - slack, rows_)),
            QPoint(index(exact.right() + slack, columns_), index(exact.bottom() + slack, rows_))};
    }

    QSize pixels_;
    const Viewport& viewport_;
    int columns_;
    int rows_;
    std::vector<char> dirty_;
};

/// `wipe` paints what lies under the items, in device pixels.
void repaint(QImage& image, const scene::Items& items, Damage& damage, const Viewport& viewport,
             std::optional<scene::Rect> window, const std::function<void(QPainter&, QRect)>& wipe) {
    const std::vector<QRect> runs = damage.runs();
    if (runs.empty()) return;
    QRegion clip;
    clip.setRects(runs.data(), static_cast<int>(runs.size()));
    QPainter painter(&image);
    for (const QRect& run : runs) wipe(painter, run);
    painter.setClipRegion(clip);
    painter.scale(viewport.pixel_ratio(), viewport.pixel_ratio());
    paint_items(painter, items, viewport, window,
                [&damage](const scene::Item& item) { return damage.touches(reach_of(item)); });
}

}  // namespace

const QImage& Canvas::picture(const scene::Scene& scene, const scene::Items& items,
                              const Viewport& viewport, QSize size) {
    const QColor paper = to_qt(scene::palette::window);
    const Frame frame{viewport, size * viewport.pixel_ratio(), scene.window, paper.rgb(),
                      to_qt(scene::palette::ink).rgb()};
    Damage damage(frame.pixels, viewport);
    const bool afresh = std::exchange(frame_, frame) != frame;
    if (afresh) damage.add_all();
    for (Layer* layer : {&backdrop_, &whole_}) {
        if (layer->image.size() != frame.pixels)
            layer->image = {frame.pixels, QImage::Format_RGB32};
    }
    const auto follow = [&](Layer& layer, const scene::Items& now) {
        const auto areas = changed_areas(layer.items, now);
        damage.add(areas);
        if (!areas.empty()) layer.items = now;
    };

    if (current_appearance().high_contrast) {
        follow(backdrop_, with_clear_lines(scene.backdrop));
    } else {
        follow(backdrop_, scene.backdrop);
    }
    repaint(backdrop_.image, backdrop_.items, damage, viewport, {},
            [&](QPainter& painter, QRect area) { painter.fillRect(area, paper); });
    follow(whole_, items);
    whole_.image.setDevicePixelRatio(1);
    repaint(whole_.image, items, damage, viewport, scene.window,
            [&](QPainter& painter, QRect area) { painter.drawImage(area, backdrop_.image, area); });
    whole_.image.setDevicePixelRatio(viewport.pixel_ratio());
    return whole_.image;
}

}  // namespace parlour::desktop
