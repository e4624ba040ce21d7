#include <gmock/gmock.h>

#include "games/robot_pigs/rules.h"
#include "support/advice.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

const std::string still = "turn-left,turn-right,turn-left,turn-right,punch";
const std::string firing = "fire,fire,fire,fire,fire";

TEST(RobotPigsTutor, NamesTheGuessThatAProgramBeats) {
    const History start = played("robot-pigs", "", "");
    EXPECT_EQ(reason_for(start, "left,fire,fire,right,back"),
              "left,fire,fire,right,back lands 2 hits if the other pig stands still");
    EXPECT_THAT(
        reason_for(played("robot-pigs", "", still + " " + still), "left,fire,right,back,back"),
        HasSubstr("lands 1 hit and takes none, if the other pig repeats"));
    EXPECT_THAT(reason_for(played("robot-pigs", "size=4", ""), "forward,forward,punch,back,back"),
                HasSubstr("lands 1 hit and takes none, if the other pig stands and fires"));
    EXPECT_EQ(reason_for(start, "left,back,back,back,back"), "");
}

TEST(RobotPigsTutor, SafetyIsClaimedOnlyAgainstEveryProgram) {
    const History start = played("robot-pigs", "size=16", "");
    EXPECT_THAT(reason_for(start, "right,right,right,right,right"),
                HasSubstr("takes no hit, whatever"));
    EXPECT_THAT(reason_for(start, "right,right,back,back,back"),
                testing::Not(HasSubstr("whatever")));
}

TEST(RobotPigsTutor, ItsSharesAreOfEveryProgram) {
    using namespace robot_pigs;
    const History history = played("robot-pigs", "", "");
    const auto start = seen_in(history).as<Position>();
    PerSeat<robot_pigs::Program> programs{Position::parse(firing)};
    constexpr int program_count = 1 << 3 * program_length;
    int ahead = 0;
    for (int code = 0; code < program_count; ++code) {
        for (int step = 0; step < program_length; ++step)
            programs[1][step] = static_cast<Instruction>(code >> 3 * step & 7);
        Position later = start;
        later.resolve(programs);
        ahead += later.battle().pigs[1].damage > later.battle().pigs[0].damage ? 1 : 0;
    }
    EXPECT_EQ(number_after(reason_for(history, firing), "ahead against "),
              100 * ahead / program_count);
}

TEST(RobotPigsTutor, ItsHitsLandOnThePlainRulesForEitherSeat) {
    Random random(1);
    int checked = 0;
    for (int game = 0; game < 120; ++game) {
        History history(record_of("robot-pigs", "size=4"));
        const auto any_program = [&] { return history.now().state().random_action(0, random); };
        const std::array earlier{any_program(), any_program()};
        play_moves(history, earlier[0] + " " + earlier[1]);
        if (history.now().over()) continue;
        const Seat seat = game % 2;
        const std::string own = any_program();
        const History asked = seat == 0 ? history : then(history, any_program());
        const std::string reason = reason_for(asked, own);
        if (!says(reason, "and takes none, if")) continue;
        const std::string other = says(reason, "repeats") ? earlier[opponent(seat)] : firing;
        Scores expected = seen_in(history).scores;
        expected[seat] += number_after(reason, "lands ");
        play_moves(history, english(say("{0}:{1} {2}", seat + 1, own, other)));
        EXPECT_EQ(history.now().observe(seat).scores, expected) << reason;
        ++checked;
    }
    EXPECT_GT(checked, 10);
}

}  // namespace
}  // namespace parlour::test
