#include "formats/save_file.h"
#include "net/party.h"

namespace parlour::test {
namespace {

using net::Proposal;
using testing::HasSubstr;
using testing::Not;

class Playing : public testing::Test, public Party {
protected:
    /// The host has seat 1 of four-in-a-row, and Ada seat 2.
    net::Guest& begin() {
        delay = 5ms;
        open("four-in-a-row");
        return join("Ada");
    }
    void play(net::SharedTable& table, std::string_view action) {
        ASSERT_EQ(table.submit(people(table.players()).first(), action), allowed);
        pass(20ms);
    }
    void propose(net::SharedTable& table, Proposal what) {
        ASSERT_EQ(table.propose(what), allowed);
        pass(20ms);
    }
    void answer(net::SharedTable& table, bool accepts) {
        ASSERT_TRUE(table.is_asked());
        table.answer(accepts);
        pass(20ms);
    }
};

TEST_F(Playing, WaitsForItsGuests) {
    open("four-in-a-row");
    pass(10s);
    EXPECT_EQ(english(host->hold().reason), "Waiting for somebody to take seat 2");
    EXPECT_EQ(english(*host->submit(0, "4")), "the game is paused");
    const net::Guest& ada = join("Ada");
    EXPECT_FALSE(host->paused());
    EXPECT_LT(host->thinking_time(0), 1s);
    EXPECT_EQ(host->players()[1], (Player{Player::Kind::remote, 0, "Ada"}));
    EXPECT_EQ(people(ada.players()), SeatSet{1});
}

TEST_F(Playing, AMoveThatIsCutOffOnItsWayIsSentAgain) {
    net::Guest& ada = begin();
    play(*host, "4");
    ASSERT_EQ(ada.submit(1, "3"), allowed);
    cut_all();
    pass(100ms);
    EXPECT_EQ(moves_at(*host), "4 3");
    EXPECT_EQ(moves_at(ada), "4 3");
}

TEST_F(Playing, AMoveThatIsSentTwiceCountsOnce) {
    open("dots-and-boxes");
    const Caller& caller = call_in();
    // Seat 2 closes a box, and so moves again.
    play(*host, "a1-b1");
    caller.say({{"type", "act"}, {"epoch", 0}, {"n", 1}, {"action", "a1-a2"}});
    pass();
    play(*host, "a2-b2");
    for (const char* action : {"b1-b2", "c1-c2"})
        caller.say({{"type", "act"}, {"epoch", 0}, {"n", 2}, {"action", action}});
    pass();
    EXPECT_EQ(moves_at(*host), "a1-b1 a1-a2 a2-b2 b1-b2");
    EXPECT_EQ(host->to_move(), SeatSet{1});
}

TEST_F(Playing, ADroppedConnectionStopsTheClocksUntilItIsBack) {
    net::Guest& ada = begin();
    play(*host, "4");
    dials_fail = true;
    cut_all();
    pass(20s);
    EXPECT_EQ(english(host->hold().reason), "Waiting for Ada to come back");
    EXPECT_TRUE(ada.paused());
    dials_fail = false;
    pass(1100ms);
    EXPECT_LT(host->thinking_time(1), 2s);
    play(ada, "3");
    EXPECT_EQ(moves_at(*host), "4 3");
}

TEST_F(Playing, AMoveWaitsWhileAnotherGuestIsAway) {
    delay = 5ms;
    open("four-in-a-row", "", {0, 1});
    net::Guest& ada = join("Ada");
    join("Bob");
    ASSERT_EQ(ada.submit(0, "4"), allowed);
    dials_fail = true;
    wires.back().cut = true;
    pass(100ms);
    EXPECT_EQ(moves_at(*host), "");
    dials_fail = false;
    pass(500ms);
    EXPECT_EQ(moves_at(*host), "4");
}

TEST_F(Playing, AGuestGivesUpAtLast) {
    open("four-in-a-row");
    const net::Guest& ada = join({host->hosting().secret, "Ada", false, false, 3s});
    dials_fail = true;
    cut_all();
    pass(5s);
    EXPECT_EQ(english(ada.farewell()), "the connection was lost: cut");
}

TEST_F(Playing, AKilledHostCarriesOnWithTheMoveThatItHadTaken) {
    net::Guest& ada = begin();
    play(*host, "4");
    ASSERT_EQ(ada.submit(1, "3"), allowed);
    pass(7ms);  // The host has it, and Ada has not heard so.
    ASSERT_TRUE(ada.awaits_host());
    restart_host();
    pass(200ms);
    play(*host, "2");
    EXPECT_EQ(moves_at(ada), "4 3 2");
    EXPECT_EQ(host->players()[1].name, "Ada");
}

TEST_F(Playing, AGuestWhoHadToRestartGetsTheSeatBackByName) {
    open("four-in-a-row");
    call_in({{"name", "Ada"}});
    cut_all();
    const net::Guest& eve = join("Eve");
    const net::Guest& ada = join("Ada");
    EXPECT_EQ(ada.mirror().seat(), spectator);
    pass(4s);
    EXPECT_EQ(ada.mirror().seat(), 1);
    EXPECT_EQ(eve.mirror().seat(), spectator);
}

TEST_F(Playing, ASeatThatIsLeftGoesToTheNextGuest) {
    begin().leave();
    pass(20ms);
    play(*host, "4");
    EXPECT_TRUE(host->paused());
    play(join("Bob"), "3");
    EXPECT_EQ(moves_at(*host), "4 3");
}

TEST_F(Playing, UndoNeedsAgreementAndGoesBackToTheAskersMove) {
    net::Guest& ada = begin();
    play(*host, "4");
    play(ada, "3");
    play(*host, "2");
    propose(ada, Proposal::undo);
    answer(*host, false);
    EXPECT_EQ(moves_at(ada), "4 3 2");
    propose(ada, Proposal::undo);
    answer(*host, true);
    EXPECT_EQ(moves_at(ada), "4");
    play(ada, "5");
    EXPECT_EQ(moves_at(*host), "4 5");
}

TEST_F(Playing, AMoveOrAnAnswerThatComesTooLateIsDropped) {
    open("four-in-a-row");
    const Caller& caller = call_in();
    play(*host, "4");
    propose(*host, Proposal::undo);
    const int undo = caller.last("state")["proposal"]["number"];
    caller.say({{"type", "answer"}, {"number", undo}, {"accepts", true}});
    pass();
    play(*host, "1");
    propose(*host, Proposal::draw);
    caller.say({{"type", "answer"}, {"number", undo}, {"accepts", true}});
    caller.say({{"type", "act"}, {"epoch", 0}, {"n", 1}, {"action", "4"}});
    pass();
    EXPECT_EQ(moves_at(*host), "1");
    EXPECT_FALSE(host->over());
}

TEST_F(Playing, APauseIsAgreedAndEndsWhenAllAreReady) {
    net::Guest& ada = begin();
    host->pause();
    pass(20ms);
    EXPECT_FALSE(host->paused());
    ada.pause();
    pass(20ms);
    ASSERT_TRUE(ada.paused());
    ada.resume();
    pass(20ms);
    EXPECT_EQ(english(ada.hold().reason), "Waiting for Player 1 to be ready");
    host->resume();
    pass(20ms);
    EXPECT_FALSE(ada.paused());
}

TEST_F(Playing, ADrawAndThenARematchWithTheSeatsSwapped) {
    net::Guest& ada = begin();
    const net::Guest& spectator_of_it = join("Bob", true);
    EXPECT_EQ(english(*ada.propose(Proposal::rematch)), "the game is not over");
    propose(ada, Proposal::draw);
    answer(*host, true);
    EXPECT_EQ(english(ada.observe({}).outcome->reason), "by agreement");
    EXPECT_EQ(people(ada.own_record()->players), SeatSet{1});
    EXPECT_NE(ada.propose(Proposal::undo), allowed);

    propose(*host, Proposal::rematch);
    answer(ada, true);
    EXPECT_EQ(ada.mirror().seat(), 0);
    play(ada, "4");
    play(*host, "3");
    pass(20ms);
    EXPECT_EQ(moves_at(spectator_of_it), "4 3");
}

class AfterAResignation : public Playing {
protected:
    /// The host has moved, and then Cy, in the last of four seats, has resigned.
    void SetUp() override {
        open("filler", "players=4 width=6 height=6 rounds=1", {1, 2, 3});
        ada = &join("Ada");
        bob = &join("Bob");
        cy = &join("Cy");
        for (int colour = 1; colour <= 8 && host->moves().empty(); ++colour)
            std::ignore = host->submit(0, std::to_string(colour));
        pass(20ms);
        ASSERT_EQ(cy->resign(3), allowed);
        pass(20ms);
        ASSERT_FALSE(host->over());
    }
    void agree_without_cy(Proposal what) {
        propose(*host, what);
        EXPECT_EQ(host->company().motion.value().asked, (SeatSet{1, 2}));
        EXPECT_FALSE(cy->is_asked());
        answer(*ada, true);
        answer(*bob, true);
    }

    net::Guest* ada = nullptr;
    net::Guest* bob = nullptr;
    net::Guest* cy = nullptr;
};

TEST_F(AfterAResignation, TheOthersAgreeOnAnUndo) {
    agree_without_cy(Proposal::undo);
    EXPECT_EQ(moves_at(*ada), "");
}

TEST_F(AfterAResignation, TheOthersBeginAndEndAPause) {
    agree_without_cy(Proposal::pause);
    EXPECT_TRUE(host->paused());
    host->resume();
    ada->resume();
    bob->resume();
    pass(20ms);
    EXPECT_FALSE(host->paused());
}

TEST_F(AfterAResignation, TheOthersAgreeOnADrawButARematchAsksEverybody) {
    agree_without_cy(Proposal::draw);
    ASSERT_TRUE(host->over());
    propose(*host, Proposal::rematch);
    EXPECT_EQ(host->company().motion.value().asked, (SeatSet{1, 2, 3}));
    answer(*cy, false);
    EXPECT_FALSE(host->company().motion);
    propose(*cy, Proposal::rematch);
    EXPECT_TRUE(host->is_asked());
}

TEST_F(AfterAResignation, WhoHasLeftProposesNothing) {
    ASSERT_EQ(host->resign(0), allowed);
    for (const Proposal what : {Proposal::draw, Proposal::undo, Proposal::pause}) {
        EXPECT_EQ(english(host->propose(what).value()), "seat 1 has left the game");
        std::ignore = cy->propose(what);
        pass(20ms);
        EXPECT_FALSE(host->company().motion);
    }
    EXPECT_THAT(said_by_host, testing::Contains(HasSubstr("seat 4 has left the game")).Times(3));
}

TEST_F(Playing, FourSeatsMayBeOfAnyKind) {
    Record record = record_of("filler", "players=4 width=6 height=6 rounds=1");
    record.players = {{}, {}, Player::computer(1), {}};
    open(record, {1, 3});
    std::vector<net::SharedTable*> tables{&*host, &join("Ada"), &join("Bob")};
    for (int turn = 0; turn < 2000 && !host->over(); ++turn) {
        for (net::SharedTable* table : tables)
            std::ignore =
                table->submit(people(table->players()).first(), std::to_string(1 + turn % 6));
        pass();
    }
    ASSERT_TRUE(host->over());
    EXPECT_EQ(write_save(*guests.back().open_record()), write_save(*host->open_record()));
    EXPECT_EQ(guests.back().players()[2], Player::computer(1));
}

TEST_F(Playing, ASealedMoveStaysWithTheHost) {
    open("robot-pigs");
    net::Guest& ada = join("Ada");
    const std::string program = "turn-left,turn-left,back,punch,back";
    play(*host, program);
    EXPECT_EQ(moves_at(ada), "sealed");
    for (const std::string& message : said_by_host)
        EXPECT_THAT(message, Not(HasSubstr("turn-left")));
    play(ada, "back,back,back,back,back");
    EXPECT_EQ(moves_at(ada), program + " back,back,back,back,back");
}

TEST_F(Playing, TheMinesStayWithTheHostUntilTheEnd) {
    open("minesweeper", "width=30 height=16 mines=99", {0});
    net::Guest& ada = join("Ada");
    play(ada, "c3");
    const Record kept = read_save(kept_save);
    const std::string mines = kept.tree.step(1).deal;
    ASSERT_GT(mines.size(), 99U);
    for (const std::string& message : said_by_host) {
        EXPECT_THAT(message, Not(HasSubstr("\"deal\"")));
        EXPECT_THAT(message, Not(HasSubstr(mines.substr(0, 60))));
    }
    ASSERT_EQ(ada.resign(0), allowed);
    pass();
    EXPECT_EQ(ada.open_record()->tree.step(1).deal, mines);
}

TEST_F(Playing, ARemotePlayerLosesOnTime) {
    Record record = record_of("four-in-a-row");
    set_time_limit(record, parse_time_limit("3s"));
    open(record, {0});
    const net::Guest& ada = join("Ada");
    pass(1s);
    EXPECT_THAT(ada.time_left(0)->main, testing::AllOf(testing::Gt(1950ms), testing::Lt(2050ms)));
    pass(3s);
    EXPECT_EQ(english(ada.observe({}).outcome->reason), "time ran out");
}

}  // namespace
}  // namespace parlour::test
