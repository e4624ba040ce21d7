#include <gmock/gmock.h>

#include "core/text.h"
#include "support/advice.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

History game_after(std::string_view moves, int rounds = 40) {
    return played("prisoner-go", "rounds=" + std::to_string(rounds), moves);
}

constexpr std::string_view ladder = "c4 d4 d5 g6 e3 h7";

TEST(PrisonerGoTutor, ALadderMustEndBeforeTheRoundsDo) {
    EXPECT_THAT(reason_for(game_after(ladder), "e4"), HasSubstr("cannot get away"));
    EXPECT_THAT(reason_for(game_after(ladder, 6), "e4"), HasSubstr("it has one liberty left"));
    EXPECT_THAT(threats_in(game_after(ladder)), ElementsAre(HasSubstr("e4 for 1: a chase")));
    EXPECT_THAT(threats_in(game_after(ladder, 6)), IsEmpty());
}

TEST(PrisonerGoTutor, APassNeedsALead) {
    EXPECT_EQ(reason_for(game_after("a2 a1 b1 pass"), "pass"),
              "pass ends the game while you lead by 1 prisoner");
    EXPECT_THAT(reason_for(game_after("a2 a1 b1 h8"), "pass"),
                HasSubstr("you lead by 1 prisoner, and"));
    EXPECT_EQ(reason_for(game_after("a2 a1 b1 h8 j9 h9"), "pass"), "");
    EXPECT_EQ(reason_for(game_after("a2 pass"), "pass"), "");
}

TEST(PrisonerGoTutor, SpeaksOfLibertiesAndNeverOfTerritory) {
    EXPECT_EQ(reason_for(game_after("e5"), "e4"),
              "e4 presses the stone at e5, and leaves it 3 liberties");
    EXPECT_EQ(reason_for(game_after("e5 h8"), "d4"),
              "d4 backs up your stone at e5: they can join at e4 or at d5");
    EXPECT_THAT(reason_for(game_after("a2 h8"), "b1"), HasSubstr("makes an eye at a1"));
    EXPECT_EQ(reason_for(game_after("a2"), "b1"),
              "b1 stops your opponent from making an eye at a1");
    EXPECT_THAT(reason_for(game_after(""), "c3"), Not(HasSubstr("territory")));
    EXPECT_EQ(reason_for(game_after("b1"), "a1"), "");
}

TEST(PrisonerGoTutor, ACaptureIsThreatenedExactlyWhereItScores) {
    Random random(1);
    int captures = 0;
    for (int game = 0; game < 12; ++game) {
        History history(record_of("prisoner-go", "size=5 rounds=30"));
        play_randomly(history, 14 + game, random);
        if (history.now().over()) continue;
        const Seat seat = history.now().to_move().first();
        const std::string threats = join(threats_in(history), "\n");
        for (const std::string& action : legal_of(history)) {
            const double won = then(history, action).now().observe(seat).scores[seat] -
                               seen_in(history).scores[seat];
            const std::string claim =
                english(say("{0} for {1}: the capture of ", action, seat + 1));
            EXPECT_EQ(says(threats, claim) ? number_after(threats, claim) : 0, won) << action;
            captures += won > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(captures, 3);
}

}  // namespace
}  // namespace parlour::test
