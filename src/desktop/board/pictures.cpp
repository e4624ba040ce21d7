#include "desktop/board/pictures.h"

#include <QBuffer>
#include <QImage>

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "formats/picture.h"
#include "games/assets.h"
#include "games/catalog.h"
#include "scene/svg.h"
#include "table/history.h"

namespace parlour::desktop {
namespace {

scene::Scene scene_of(const Record& record, scene::Preferences preferences) {
    return find_game(record.game->id)
        .view.draw(History(record).now().observe(spectator), {.preferences = preferences});
}

}  // namespace

std::string png_of(const Record& record, scene::Preferences preferences) {
    const scene::Scene scene = scene_of(record, preferences);
    // The spare pixel keeps the viewport from rounding down to the next smaller scale.
    const double scale = scene::picture_scale(scene);
    QImage image(static_cast<int>(scene.bounds.width * scale) + 1,
                 static_cast<int>(scene.bounds.height * scale) + 1, QImage::Format_RGB32);
    image.fill(to_qt(scene::palette::window));
    {
        QPainter painter(&image);
        const Viewport viewport(scene.bounds, image.rect(), 1);
        paint_scene(painter, scene, viewport);
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data().toStdString();
}

std::string svg_of(const Record& record, scene::Preferences preferences) {
    return scene::to_svg(
        scene_of(record, preferences),
        {.title = picture_title(record), .art = find_asset, .theme = current_theme()});
}

}  // namespace parlour::desktop
