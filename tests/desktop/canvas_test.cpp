#include "desktop/board/canvas.h"

#include <cstring>

#include "scene/blend.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

class Repainting : public EveryGame {};

/// Qt rounds a smooth edge a little differently where a clip cuts it.
int pixels_apart(const QImage& one, const QImage& other) {
    constexpr int rounding = 40;
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        if (std::memcmp(one.scanLine(y), other.scanLine(y), one.bytesPerLine()) == 0) continue;
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > rounding ? 1 : 0;
    }
    return count;
}

TEST_P(Repainting, OnlyWhatChangesGivesTheWholePicture) {
    const QSize size(320, 320);
    History history(new_record(model(), model().options.resolve({}), 1));
    Random random(1);
    desktop::Canvas canvas;
    scene::Items before;
    for (int move = 0; move < 6; ++move) {
        const scene::Scene scene = game().view.draw(history.now().observe(0), {});
        const desktop::Viewport viewport(scene.bounds, QRect({}, size), 1.5);
        for (const double progress : {0.4, 1.0}) {
            const scene::Items items = scene::blend(before, scene.items, progress);
            desktop::Canvas fresh;
            ASSERT_EQ(pixels_apart(canvas.picture(scene, items, viewport, size),
                                   fresh.picture(scene, items, viewport, size)),
                      0)
                << move;
        }
        before = scene.items;
        play_randomly(history, model().pace == Pace::real_time ? 25 : 2, random);
    }
}

FOR_EVERY_GAME(Repainting);

}  // namespace
}  // namespace parlour::test
