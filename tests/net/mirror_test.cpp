#include <gmock/gmock.h>

#include "net/party.h"
#include "support/games.h"

namespace parlour::test {
namespace {

/// A guest whose host has spoiled one `state`.
class SpoiledState : public testing::Test, public Party {
protected:
    const net::Guest& guest_told(std::string_view game, const Json& changes) {
        open(game);
        const net::Guest& ada = join("Ada");
        Json state = Json::parse(said_by_host.back());
        state.update(changes);
        wires.back().guest.coming.emplace_back(now, state.dump());
        pass();
        return ada;
    }

    std::string farewell_after(std::string_view game, const Json& changes) {
        return english(guest_told(game, changes).farewell());
    }

    static Json queue_of(int count, std::string_view action) {
        const Json input{{"tick", 1}, {"seat", 1}, {"action", action}};
        return {{"lead", 2}, {"queued", std::vector<Json>(count, input)}};
    }
};

TEST_F(SpoiledState, APeriodOfNoTimeIsRefused) {
    const Json left{{"main_ms", 0},
                    {"increment_ms", 0},
                    {"periods", 1},
                    {"period_ms", 0},
                    {"period_used_ms", 0}};
    const Json clock{{"left", left}};
    EXPECT_THAT(farewell_after("gomoku", {{"clocks", {clock, clock}}}),
                testing::HasSubstr("'period_ms'"));
}

TEST_F(SpoiledState, NoFrameLooksAheadThroughTicksThatWereNeverSent) {
    EXPECT_THAT(farewell_after("light-cycles", {{"lead", 2}, {"ticks", 1'000'000}}),
                testing::HasSubstr("'ticks'"));
}

TEST_F(SpoiledState, OnlyInputsWaitInTheQueueAndNotTooMany) {
    EXPECT_EQ(farewell_after("light-cycles", queue_of(net::most_queued, "up")), "");
    EXPECT_THAT(farewell_after("light-cycles", queue_of(1000, "up")),
                testing::HasSubstr("'queued'"));
    EXPECT_THAT(farewell_after("light-cycles", queue_of(1, "tick")),
                testing::HasSubstr("not an input"));
}

TEST_F(SpoiledState, AMoveThatNoRulesHaveCheckedIsShownAsPlainText) {
    const Json step{{"seat", 1}, {"action", "\x1b[2j"}};
    EXPECT_EQ(moves_at(guest_told("tanks", {{"steps", Json::array({step})}})), "?[2j");
}

}  // namespace
}  // namespace parlour::test
