#include <gmock/gmock.h>

#include "games/tanks/battle.h"
#include "support/advice.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

TEST(TanksTutor, KeepsThePlayersAngleAndCorrectsThePower) {
    const Hint hint = hint_for(played("tanks", "terrain=flat", "50/40 135/30"));
    EXPECT_THAT(hint.action, testing::StartsWith("50/"));
    EXPECT_THAT(english(hint.reason), HasSubstr("keep your angle, and change the power from 40"));
}

TEST(TanksTutor, AMissIsPraisedOnlyIfItIsNearer) {
    const History history = played("tanks", "terrain=flat", "50/40 135/30");
    EXPECT_THAT(reason_for(history, "50/60"),
                HasSubstr("m from the tank of seat 2; your last shot was"));
    EXPECT_EQ(reason_for(history, "50/30"), "");
    EXPECT_EQ(reason_for(history, "90/30"), "");
    EXPECT_EQ(reason_for(played("tanks", "terrain=flat", ""), "50/60"), "");
}

TEST(TanksTutor, TheTankThatItNamesIsDestroyed) {
    for (const char* settings : {"", "wind=true", "terrain=mountains wind=true opponents=3"}) {
        for (Seed seed = 1; seed <= 5; ++seed) {
            History history(record_of("tanks", settings, seed));
            while (!history.now().over()) {
                const Seat firer = history.now().to_move().first();
                const Hint hint = hint_for(history);
                const std::string reason = english(hint.reason);
                ASSERT_THAT(reason, HasSubstr(hint.action + " destroys"));
                play_moves(history, hint.action);
                const SeatSet wrecked = history.now().observe(firer).as<tanks::Battle>().wrecked;
                EXPECT_TRUE(wrecked.contains(number_after(reason, "seat ") - 1)) << reason;
                EXPECT_FALSE(wrecked.contains(firer)) << reason;
            }
        }
    }
}

}  // namespace
}  // namespace parlour::test
