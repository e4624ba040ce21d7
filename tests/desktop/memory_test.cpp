#include <QMenuBar>
#include <QPixmapCache>

#include "desktop/board/stamps.h"
#include "desktop/play/move_list.h"
#include "desktop/window.h"
#include "support/long_run/memory_use.h"

namespace parlour::test {
namespace {

class Heap : public Window {
protected:
    void SetUp() override {
        if (!measure_memory()) GTEST_SKIP() << "the heap cannot be measured";
    }

    /// In KiB, after a first call has warmed up.
    static std::int64_t growth_by(int times, const std::function<void(int)>& work) {
        work(0);
        QPixmapCache::clear();
        const std::int64_t before = measure_memory()->heap;
        for (int number = 1; number <= times; ++number) work(number);
        QPixmapCache::clear();
        return measure_memory()->heap - before;
    }
};

TEST_F(Heap, ManySmallStampsKeepToTheCachesLimit) {
    const auto stamp_another = [](int number) {
        std::ignore = desktop::stamp(scene::Box{.radius = static_cast<double>(number)}, {4, 4}, 1);
    };
    EXPECT_LT(growth_by(60'000, stamp_another), 17 << 10);
}

TEST_F(Heap, PaintingAMenuLeavesNothingBehind) {
    launch();
    QMenu& menu = *item_of(*window().menuBar(), "Settings").menu();
    EXPECT_LT(growth_by(300, [&](int) { menu.grab(); }), 100);
}

TEST_F(Heap, ListingMovesLeavesNothingBehind) {
    launch("gomoku --seat human --seat human --moves \"a1 b1\"");
    auto& list = *window().findChild<desktop::MoveList*>();
    const auto list_again = [&](int) {
        list.set({}, {});
        list.set(table().moves(), board().timeline().scene().seats);
        list.grab();
    };
    EXPECT_LT(growth_by(600, list_again), 100);
}

}  // namespace
}  // namespace parlour::test
