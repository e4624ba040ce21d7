#pragma once

#include <gmock/gmock.h>

#include "support/games.h"
#include "support/random_play.h"

namespace parlour::test {

/// A fixture whose tests run once for each game in the catalog.
class EveryGame : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static const Game& game() { return find_game(GetParam()); }
    [[nodiscard]] static const GameModel& model() { return game().model; }

    /// Games not yet begun: the default, every preset, and `random_count` with random options.
    [[nodiscard]] static std::vector<Record> sample_starts(int random_count);
};

[[nodiscard]] std::vector<std::string> game_ids();
[[nodiscard]] std::vector<std::string> example_ids();
[[nodiscard]] std::string name_by_game(const testing::TestParamInfo<std::string>& info);

/// Takes up to `count` random steps; fewer if the game ends.
void play_randomly(History& history, int count, Random& random);

}  // namespace parlour::test

/// Runs the tests of a fixture derived from EveryGame.
#define FOR_EVERY_GAME(Fixture)                                                              \
    INSTANTIATE_TEST_SUITE_P(Catalog, Fixture, testing::ValuesIn(parlour::test::game_ids()), \
                             parlour::test::name_by_game)

/// Runs them on the example games too, for a fixture that asks for nothing optional.
#define FOR_EVERY_EXAMPLE(Fixture)                                                               \
    INSTANTIATE_TEST_SUITE_P(Examples, Fixture, testing::ValuesIn(parlour::test::example_ids()), \
                             parlour::test::name_by_game)
