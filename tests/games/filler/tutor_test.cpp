#include <set>

#include <gmock/gmock.h>

#include "games/filler/rules.h"
#include "support/advice.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

History on_map(const std::string& rows, std::string_view moves = "") {
    return played("filler", "rounds=1 map=data:" + rows, moves);
}

TEST(FillerTutor, PraisesOnlyTheBiggestBite) {
    const History history = on_map("12245/35454/45345/54536");
    EXPECT_EQ(reason_for(history, "2"), "colour 2 takes 2 cells, and no colour takes more");
    EXPECT_EQ(reason_for(history, "3"), "");
    EXPECT_EQ(reason_for(history, "4"), "");
}

TEST(FillerTutor, AWallCountsOnlyWithoutAGap) {
    EXPECT_EQ(reason_for(on_map("124545/325454/424545/325456"), "2"),
              "colour 2 takes 4 cells, and walls off 3 more that only you can reach");
    EXPECT_EQ(reason_for(on_map("124545/325454/424545/345456"), "2"),
              "colour 2 takes 3 cells, and no colour takes more");
    EXPECT_THAT(reason_for(on_map("122245/343254/434245/343256"), "2"),
                HasSubstr("over half of the map"));
}

TEST(FillerTutor, SeesWhatAColourDeniesAndOpens) {
    EXPECT_EQ(reason_for(on_map("12453/45343/54533/45436"), "3"),
              "colour 3 keeps that colour from the next player, who would take 5 cells with it");
    EXPECT_THAT(reason_for(on_map("1233345/4545454/4454545/4545426"), "2"),
                HasSubstr("brings 3 more of colour 3 within reach"));
}

TEST(FillerTutor, AnEndIsPraisedOnlyIfItWins) {
    EXPECT_EQ(reason_for(on_map("12222/33334/33334/55556", "3 5 2"), "4"),
              "colour 4 takes 2 cells, and no colour takes more");
    EXPECT_EQ(reason_for(on_map("12222/33333/33333/55556", "3 5"), "2"),
              "colour 2 ends the game, and you win");
}

/// The free cells that the other seats could get to if `seat` never moved again.
int open_to_rivals(filler::Board board, Seat seat) {
    const int free = board.unowned_cells();
    for (int left = -1; left != board.unowned_cells();) {
        left = board.unowned_cells();
        for (Seat rival = 0; rival < board.seat_count(); ++rival) {
            for (filler::Hue hue = 1; hue <= 6 && rival != seat; ++hue) board.flood(rival, hue);
        }
    }
    return free - board.unowned_cells();
}

/// Adds the kinds of claim that it checks to `checked`.
void verify(const History& history, const std::string& action, std::set<std::string>& checked) {
    const std::string reason = reason_for(history, action);
    SCOPED_TRACE(reason);
    const Seat seat = history.now().to_move().first();
    const auto board_of = [](const History& game) {
        return game.now().observe(spectator).as<filler::Position>().board();
    };
    const auto taken_by = [&](const std::string& hue) {
        return board_of(then(history, hue)).cells_of(seat) - board_of(history).cells_of(seat);
    };
    const auto claims = [&](const char* phrase) {
        if (says(reason, phrase)) checked.insert(phrase);
        return says(reason, phrase);
    };
    const filler::Board after = board_of(then(history, action));
    const int walled_off = after.unowned_cells() - open_to_rivals(after, seat);
    if (claims(" takes ")) {
        EXPECT_EQ(number_after(reason, " takes "), taken_by(action));
    }
    if (claims("walls off ")) {
        EXPECT_GE(walled_off, number_after(reason, "walls off "));
    }
    if (claims("over half")) {
        EXPECT_GT(2 * (after.cells_of(seat) + walled_off), after.size().area());
    }
    if (!claims("no colour takes more")) return;
    for (const std::string& other : legal_of(history)) EXPECT_LE(taken_by(other), taken_by(action));
}

TEST(FillerTutor, ItsCountsHoldOnThePlainRules) {
    std::set<std::string> checked;
    for (Seed seed = 1; seed <= 4; ++seed) {
        const std::string players = seed == 4 ? "4" : "2";
        History history(record_of("filler", "width=8 height=8 rounds=1 players=" + players, seed));
        while (!history.now().over()) {
            for (const std::string& action : legal_of(history)) verify(history, action, checked);
            play_moves(history, best_of(history, 2, seed));
        }
    }
    EXPECT_EQ(checked.size(), 4U);
}

}  // namespace
}  // namespace parlour::test
