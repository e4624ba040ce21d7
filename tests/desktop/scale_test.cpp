#include <QTest>

#include "desktop/board/item_painter.h"
#include "desktop/window.h"

// These also run with scale factors of 1.5 and 2.
namespace parlour::test {
namespace {

using Scale = Window;

TEST_F(Scale, AStoneLandsUnderThePointer) {
    launch("gomoku --seat human --seat human --window 1000x700");
    const QPoint place = board().mapTo(&window(), place_of("s19") + QPoint(5, 5));
    const auto lightness = [&] {
        const QImage picture = window().grab().toImage();
        return picture.pixelColor(place * picture.devicePixelRatio()).lightness();
    };
    ASSERT_GT(lightness(), 140);
    click_at(window(), place);
    click("a1");
    EXPECT_TRUE(eventually([&] { return lightness() < 90; }));
}

TEST_F(Scale, TheBoardHasAsMuchDetailAsTheScreenHasPixels) {
    launch("gomoku --seat human --seat human --moves \"j10 j11 k10\" --window 1000x700");
    QImage shown = board().grab().toImage();
    EXPECT_EQ(shown.size(),
              board().size() * qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());

    const scene::Scene& scene = board().timeline().scene();
    QImage unscaled(shown.size(), shown.format());
    unscaled.fill(shown.pixel(0, 0));
    QPainter painter(&unscaled);
    const QRectF pixels({}, QSizeF(board().size()) * shown.devicePixelRatio());
    for (const scene::Items& items : {scene.backdrop, scene.items}) {
        desktop::paint_items(painter, items, {scene.bounds, pixels, 1});
    }
    int unlike = 0;
    for (int y = 0; y < shown.height(); ++y) {
        for (int x = 0; x < shown.width(); ++x) {
            if (std::abs(qGray(shown.pixel(x, y)) - qGray(unscaled.pixel(x, y))) > 16) ++unlike;
        }
    }
    // The grid alone is 4% of the picture. Letters may be hinted differently.
    EXPECT_LT(unlike, shown.width() * shown.height() / 200);
}

}  // namespace
}  // namespace parlour::test
