#include <gmock/gmock.h>

#include "coach/editor.h"
#include "coach/hint.h"
#include "formats/file_writer.h"
#include "formats/save_file.h"
#include "support/every_game.h"
#include "table/appraisal.h"

namespace parlour::test {
namespace {

using coach::Editor;

struct Board {
    const char* game;
    const char* settings;
    bool solvable = false;
};

void PrintTo(const Board& board, std::ostream* out) {
    *out << board.game << ' ' << board.settings;
}

/// Random strokes, which make positions that no game could reach.
class AnyBoardsEditor : public testing::TestWithParam<Board> {
protected:
    [[nodiscard]] static const Game& game() { return find_game(GetParam().game); }
    [[nodiscard]] static Record start() { return record_of(GetParam().game, GetParam().settings); }

    [[nodiscard]] static Editor scribbled(Seed seed) {
        Random random(seed);
        Editor editor(start());
        const EditKit kit = editor.kit();
        for (int strokes = random.below(2 * static_cast<int>(kit.places.size())); strokes > 0;
             --strokes) {
            std::ignore =
                editor.paint(random.pick(kit.brushes).piece, random.pick(kit.places).name);
            if (editor.problem()) editor.undo();
        }
        for (const EditKit::Count& count : kit.counts) {
            std::ignore = editor.set_count(count, count.least + random.below(4));
            if (editor.problem()) editor.undo();
        }
        EXPECT_EQ(editor.give_turn_to(random.below(start().start.seat_count)), allowed);
        if (editor.problem()) editor.undo();
        return editor;
    }
    [[nodiscard]] static Thinking thinking(int level) {
        return {level, 1, {.time = Duration(20), .memory = 4 << 20}, creeping_clock()};
    }
    [[nodiscard]] static Observation movers_sight(const History& history) {
        return history.now().observe(history.now().to_move().first());
    }
};

TEST_P(AnyBoardsEditor, HasTheViewsPlacesAndAPictureForEachBrush) {
    const Editor editor(start());
    std::vector<std::string> shown;
    for (const scene::Place& place : game().view.places(editor.seen(), {}))
        shown.push_back(place.name);
    std::vector<std::string> named;
    for (const EditKit::Place& place : editor.kit().places) named.push_back(place.name);
    EXPECT_THAT(named, testing::UnorderedElementsAreArray(shown));
    for (const EditKit::Brush& brush : editor.kit().brushes) {
        const auto places = game().model.edit_kit(editor.sample_of(brush.piece)).places;
        EXPECT_EQ(std::ranges::find(places, editor.kit().sample, &EditKit::Place::name)->piece,
                  brush.piece);
    }
}

TEST_P(AnyBoardsEditor, CopiesTheBoardOfAGameUnderWay) {
    Random random(5);
    History history(start());
    play_randomly(history, 4, random);
    const Editor editor(history.record());
    EXPECT_EQ(editor.seen().sight->text_board().rows, rows_of(history));
    EXPECT_EQ(editor.seen().to_move, history.now().to_move());
    EXPECT_EQ(editor.seen().scores, history.now().observe(spectator).scores);
}

TEST_P(AnyBoardsEditor, ItsGamesAreDrawnSavedAndExported) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const Editor editor = scribbled(seed);
        History history(editor.record());
        ASSERT_EQ(history.now().observe(spectator), editor.seen());
        EXPECT_FALSE(game().view.draw(movers_sight(history), {}).targets.empty());
        Random random(seed);
        play_randomly(history, 30, random);
        EXPECT_EQ(read_save(write_save(history.record())).tree, history.record().tree);
        for (const Format& format : formats()) {
            if (!format.read || (format.check && format.check(history.record()))) continue;
            FileWriter writer(format);
            writer.add(history.record());
            const Collection back = read_games(writer.text(), std::string(format.extension));
            EXPECT_EQ(rows_of(History(back.games.at(0).open(Purpose::play))), rows_of(history))
                << format.extension;
        }
    }
}

TEST_P(AnyBoardsEditor, EveryLevelPlaysOn) {
    for (Seed seed = 0; seed < 12; ++seed) {
        History history(scribbled(seed).record());
        SCOPED_TRACE(history.step(0).text);
        Bot bot = game().model.bot;
        for (int level = highest_level; level >= lowest_level && !history.now().over(); --level) {
            Thinking limits = thinking(level);
            const Observation seen = movers_sight(history);
            const Step step{.seat = *seen.viewer, .text = bot(seen, limits)};
            ASSERT_EQ(error_of([&] { history.take(step); }), "");
        }
    }
}

TEST_P(AnyBoardsEditor, TheCoachCopes) {
    for (Seed seed = 20; seed < 32; ++seed) {
        const History history(scribbled(seed).record());
        SCOPED_TRACE(history.step(0).text);
        const Observation seen = movers_sight(history);
        Thinking hinting = thinking(highest_level);
        const Hint hint = coach::give_hint(game().model, history.now(), *seen.viewer, hinting);
        EXPECT_EQ(refusal_of(history, hint.action), "");
        if (seen.scores.size() > 2 || legal_of(history).size() < 2) continue;
        Thinking judging = thinking(highest_level);
        EXPECT_NEAR(game().model.appraise(seen, judging).chances, 0.5, 0.5);
    }
}

/// Best play by the solver must lead to the end that it foretold.
TEST_P(AnyBoardsEditor, TheSolverKeepsItsWord) {
    using Result = Solution::Result;
    for (Seed seed = 0; GetParam().solvable && seed < 12; ++seed) {
        History history(scribbled(seed).record());
        SCOPED_TRACE(history.step(0).text);
        const Seat first = history.now().to_move().first();
        std::optional<Result> foretold;
        while (!history.now().over() && history.depth() < 40) {
            Thinking limits(highest_level, 1, {.memory = 1 << 20}, frozen_clock());
            const Observation seen = movers_sight(history);
            const Solution solution = game().model.solve(seen, limits).value();
            foretold = foretold.value_or(solution.result);
            history.take({.seat = *seen.viewer, .text = solution.action});
        }
        const SeatSet winners = winners_of(history).value_or(SeatSet{});
        EXPECT_EQ(winners.contains(first), foretold == Result::win);
        EXPECT_EQ(winners.empty(), foretold == Result::draw);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Boards, AnyBoardsEditor,
    testing::Values(Board{"gomoku", "size=9"}, Board{"tricky-five", "size=7"}, Board{"reversi", ""},
                    Board{"reversi", "size=4", true}, Board{"go", "size=7"},
                    Board{"prisoner-go", "size=7"}, Board{"four-in-a-row", ""},
                    Board{"four-in-a-row", "width=5 height=4", true},
                    Board{"quixo", "size=3", true}, Board{"quixo", "players=4"},
                    Board{"filler", "width=7 height=5"},
                    Board{"filler", "width=6 height=6 players=4"}, Board{"morris", ""},
                    Board{"morris", "flying=false blocked=passes"},
                    Board{"dots-and-boxes", "size=4", true}));

}  // namespace
}  // namespace parlour::test
