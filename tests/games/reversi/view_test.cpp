#include <gmock/gmock.h>

#include "games/reversi/positions.h"
#include "scene/targeting.h"

namespace parlour::test {
namespace {

using namespace scene;

const GameView& view() {
    return find_game("reversi").view;
}

std::vector<Frame> frames_of(History game, const std::string& action) {
    const Observation before = game.now().observe(0);
    game.take({.seat = game.now().to_move().first(), .text = action});
    return view().animate(before, game.now().observe(0), {});
}

TEST(ReversiView, OnlyTheMoverSeesMovesAndWhatTheyWouldTurn) {
    const History game = played("reversi", "", "");
    const auto previewed = [&](Viewer viewer) {
        std::vector<std::string> moves;
        for (const Target& target : view().draw(game.now().observe(viewer), {}).targets) {
            if (!target.preview.empty()) moves.push_back(target.primary.text);
        }
        return moves;
    };
    EXPECT_EQ(previewed(0), legal_of(game));
    EXPECT_THAT(previewed(1), testing::IsEmpty());

    const Scene scene = view().draw(game.now().observe(0), {});
    const Target& d3 = *target_at(scene, {3.5, 2.5});
    EXPECT_EQ(english(d3.label), "d3, turns 1 disc");
    EXPECT_EQ(d3.preview.back().box.centre(), (Point{3.5, 3.5}));
}

TEST(ReversiView, DiscsTurnNearestFirst) {
    const auto frames = frames_of(set_up(6, ".oooox" + std::string(30, '.')), "a1");
    std::vector<double> delays;
    for (const Item& item : frames.at(0).scene.items) {
        if (item.flips && item.delay > 0) delays.push_back(item.delay);
    }
    ASSERT_EQ(delays.size(), 4U);
    EXPECT_EQ(std::ranges::adjacent_find(delays, std::greater_equal{}), delays.end());
}

TEST(ReversiView, APassIsSaidOnTheBoardAndStaysInThePanel) {
    const std::string moves = "c4 c3 c2 b2 e6 c1 a1 a3";
    const std::string notice = "Black has no move, and passes";
    const auto frames = frames_of(played("reversi", "", moves), "pass");
    EXPECT_EQ(english(std::get<Label>(frames.at(0).scene.items.back().look).text), notice);
    const Observation after = played("reversi", "", moves + " pass").now().observe(1);
    EXPECT_EQ(english(view().draw(after, {}).prompt), notice);
}

}  // namespace
}  // namespace parlour::test
