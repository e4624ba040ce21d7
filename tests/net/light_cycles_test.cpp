#include "net/party.h"

namespace parlour::test {
namespace {

/// Light cycles at a round trip of 100 ms, with the host in seat 1.
class Riding : public testing::Test, public Party {
protected:
    net::Guest& set_off(std::string_view settings = "") {
        delay = 50ms;
        open("light-cycles", settings);
        net::Guest& guest = join("Ada");
        host->resume();
        guest.resume();
        while (guest.paused()) pass(1ms);
        return guest;
    }

    /// The column of a seat's cycle on a screen, and its row.
    static Cell head_on(const AnyTable& screen, Seat seat) {
        const auto rows = screen.observe(people(screen.players()).first()).sight->text_board().rows;
        for (int y = 0; y < std::ssize(rows); ++y) {
            if (const auto x = rows[y].find("XO"[seat]); x != std::string::npos)
                return {static_cast<int>(x), y};
        }
        throw std::logic_error("no cycle");
    }
};

TEST_F(Riding, ItBeginsWhenBothAreReadyAndAfterACountdown) {
    delay = 50ms;
    open("light-cycles");
    net::Guest& guest = join("Ada");
    host->resume();
    pass(5s);
    EXPECT_EQ(english(host->hold().reason), "Waiting for Ada to be ready");
    guest.resume();
    pass(200ms);
    EXPECT_EQ(guest.hold().countdown, 3);
    pass(2s);
    EXPECT_GT(guest.elapsed(), 0ms);
}

TEST_F(Riding, BothScreensShowTheSameMoment) {
    const net::Guest& guest = set_off();
    int apart = 0;
    for (int frame = 0; frame < 60; ++frame) {
        pass(16ms);
        apart += head_on(*host, 0) == head_on(guest, 0) ? 0 : 1;
    }
    EXPECT_LE(apart, 3);
}

TEST_F(Riding, EachTurnsJustWhereItsOwnScreenShowedIt) {
    for (int phase = 0; phase < 100; phase += 9) {
        net::Guest& guest = set_off();
        pass(Duration(300 + phase));
        const std::array turned_at{head_on(*host, 0), head_on(guest, 1)};
        ASSERT_EQ(host->submit(0, "up"), allowed);
        ASSERT_EQ(guest.submit(1, "down"), allowed);
        pass(500ms);
        for (const Seat seat : {0, 1}) {
            EXPECT_EQ(head_on(*host, seat).x, turned_at[seat].x) << phase;
            EXPECT_EQ(head_on(guest, seat).x, turned_at[seat].x) << phase;
            EXPECT_NE(head_on(guest, seat).y, turned_at[seat].y) << phase;
        }
    }
}

TEST_F(Riding, EachLearnsOfTheOthersTurnEquallyLate) {
    net::Guest& guest = set_off();
    pass(300ms);
    ASSERT_EQ(host->submit(0, "up"), allowed);
    ASSERT_EQ(guest.submit(1, "down"), allowed);
    const auto knows_both = [](const AnyTable& screen, const AnyTable& other) {
        return screen.observe(0).sight->equals(*other.observe(0).sight);
    };
    pass(45ms);
    EXPECT_FALSE(knows_both(*host, guest));
    pass(10ms);
    EXPECT_EQ(head_on(*host, 0), head_on(guest, 0));
    EXPECT_EQ(head_on(*host, 1), head_on(guest, 1));
}

TEST_F(Riding, ACrashThatIsOnlyForeseenIsNotAnnounced) {
    net::Guest& guest = set_off("size=12");
    while (!host->over()) {
        EXPECT_FALSE(guest.observe(1).outcome);
        EXPECT_FALSE(host->observe(0).outcome);
        pass(1ms);
    }
    pass(60ms);
    EXPECT_EQ(english(guest.observe(1).outcome->reason), "both crashed at once");
}

}  // namespace
}  // namespace parlour::test
