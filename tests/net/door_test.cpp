#include "net/party.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

class Door : public testing::Test, public Party {
protected:
    /// The reason of the goodbye that a stranger gets for saying this.
    std::string goodbye_for(const std::string& text) {
        const Caller& caller = call();
        caller.link->send(text);
        pass();
        EXPECT_TRUE(caller.lost);
        EXPECT_THAT(caller.heard, SizeIs(1));
        return caller.last("goodbye").value("reason", "");
    }
    std::string refusal_for(const Caller& caller, const std::string& text) {
        caller.link->send(text);
        pass();
        return caller.heard.back().value("reason", "");
    }
    void open_to_knocks() {
        Record record = record_of("four-in-a-row");
        open(record, {1}, true);
    }
};

TEST_F(Door, NobodyComesInWithoutTheSecret) {
    open("four-in-a-row");
    EXPECT_EQ(goodbye_for(R"({"type":"hello","protocol":1})"), "this game needs an invite");
    EXPECT_EQ(goodbye_for(R"({"type":"hello","protocol":1,"watch":true,"secret":"0123"})"),
              "the invite is not for this game");
    EXPECT_THAT(goodbye_for(R"({"type":"hello","protocol":1,"id":""})"),
                HasSubstr("16 characters"));
    EXPECT_THAT(goodbye_for(R"({"type":"act","action":"4"})"), HasSubstr("says hello"));
    EXPECT_THAT(goodbye_for("GET / HTTP/1.1"), HasSubstr("not valid JSON"));
    EXPECT_THAT(goodbye_for(std::string(100, '[')), HasSubstr("nested"));
    EXPECT_EQ(host->company().vacant, SeatSet{1});
}

TEST_F(Door, DifferentVersionsSaySo) {
    open("four-in-a-row");
    EXPECT_THAT(goodbye_for(R"({"type":"hello","protocol":2})"),
                HasSubstr("version 1 of the network protocol, and the guest version 2"));
}

TEST_F(Door, AKnockWaitsForTheHostsClick) {
    open_to_knocks();
    const net::Guest& eve = join(net::Visit{.name = "Eve"});
    const net::Guest& ada = join(net::Visit{.name = "Ada"});
    EXPECT_EQ(ada.status(), net::Line::Status::knocking);
    EXPECT_FALSE(ada.arrived());
    const auto knocks = host->door().knocks();
    ASSERT_THAT(knocks, SizeIs(2));
    host->door().answer_knock(knocks[0].number, false);
    host->door().answer_knock(knocks[1].number, true);
    pass();
    EXPECT_EQ(english(eve.farewell()), "the host did not let you in");
    EXPECT_EQ(ada.mirror().seat(), 1);

    cut_all();
    pass(100ms);
    EXPECT_FALSE(ada.paused()) << "she need not knock again";
}

TEST_F(Door, AWebPageCannotKnock) {
    open_to_knocks();
    const Caller& page = call();
    wires.back().from_browser = true;
    page.say({{"type", "hello"}, {"protocol", 1}});
    pass();
    EXPECT_EQ(page.last("goodbye")["code"], "secret");
}

TEST_F(Door, BadMessagesAreRefusedAndTheGameGoesOn) {
    open("four-in-a-row");
    const Caller& player = call_in();
    const Caller& watcher = call_in();
    const std::string move = R"({"type":"act","epoch":0,"n":1,"action":"4"})";
    EXPECT_THAT(refusal_for(player, move), HasSubstr("not your turn"));
    EXPECT_THAT(refusal_for(watcher, move), HasSubstr("only watching"));
    EXPECT_THAT(refusal_for(watcher, R"({"type":"ready"})"), HasSubstr("only watching"));
    EXPECT_THAT(refusal_for(player, "{"), HasSubstr("cut short"));
    EXPECT_THAT(refusal_for(player, "[]"), HasSubstr("JSON object"));
    EXPECT_THAT(refusal_for(player, R"({"type":"dance"})"), HasSubstr("act | propose"));
    EXPECT_THAT(refusal_for(player, R"({"type":"act","epoch":0,"n":-1})"),
                HasSubstr("whole number"));
    ASSERT_EQ(host->submit(0, "1"), allowed);
    EXPECT_THAT(refusal_for(player, R"({"type":"act","epoch":0,"n":1,"action":"9"})"),
                HasSubstr("9"));
    EXPECT_EQ(refusal_for(player, move), "");
    EXPECT_EQ(moves_at(*host), "1 4");
}

TEST_F(Door, AGuestCannotRunTheClockOfARealTimeGame) {
    open("snake", "", {0});
    const Caller& player = call_in();
    player.say({{"type", "ready"}});
    pass(2s);
    for (const char* action : {"tick", " TICK", "tick*30", "bomb"}) {
        player.say({{"type", "act"}, {"epoch", 0}, {"n", 1}, {"action", action}});
        pass();
        EXPECT_THAT(player.last("refused").value("reason", ""), HasSubstr("not an input"));
    }
    EXPECT_LT(host->elapsed(), 500ms);
}

TEST_F(Door, AFloodIsCutOff) {
    open("four-in-a-row");
    net::Guest& ada = join("Ada");
    const Caller& flooder = call_in();
    for (int count = 0; count < 10'000; ++count) flooder.say({{"type", "ready"}});
    pass();
    EXPECT_EQ(flooder.last("goodbye")["code"], "flood");
    EXPECT_LT(flooder.heard.size(), 50U);
    ASSERT_EQ(host->submit(0, "4"), allowed);
    pass();
    EXPECT_EQ(ada.submit(1, "4"), allowed);
}

TEST_F(Door, SilentStrangersCannotKeepAGuestOut) {
    open("four-in-a-row");
    for (int count = 0; count < 3 * net::most_strangers; ++count) call();
    EXPECT_EQ(join("Ada").mirror().seat(), 1);
    pass(net::longest_greeting + 1s);
    EXPECT_THAT(host->door().visitors(), SizeIs(1));
}

TEST_F(Door, TheGalleryFillsButTheSeatsStayOpen) {
    open("four-in-a-row");
    for (int count = 0; count < net::most_guests; ++count) call_in({{"watch", true}});
    EXPECT_EQ(callers.back().last("goodbye")["code"], "full");
    EXPECT_EQ(join("Ada").mirror().seat(), 1);
}

TEST_F(Door, ASlowSpectatorHoldsNobodyUpAndCatchesUpLater) {
    open("minesweeper", "width=50 height=50 mines=400", {});
    const net::Guest& slow = join("Slow", true);
    wires.back().stalled = true;
    for (int count = 0; count < 150; ++count) {
        ASSERT_EQ(host->submit(0, count == 0 ? "z25" : "flag:a1"), allowed);
        pass(20ms);
    }
    const std::size_t backlog = wires.back().host.link->backlog();
    EXPECT_GT(backlog, net::longest_backlog);
    EXPECT_LT(backlog, 2 * net::longest_backlog);
    wires.back().stalled = false;
    pass(50ms);
    EXPECT_EQ(slow.moves(), host->moves());
}

TEST_F(Door, ASpectatorWhoseLineIsCutIsStillExpected) {
    open("minesweeper", "", {});
    net::Guest& ada = join("Ada");
    dials_fail = true;
    cut_all();
    pass(1s);
    EXPECT_FALSE(host->door().is_deserted());
    dials_fail = false;
    pass(2s);
    ada.leave();
    pass();
    EXPECT_TRUE(host->door().is_deserted());
}

TEST_F(Door, NamesArePlainAndShort) {
    open("four-in-a-row");
    call_in({{"name", "<b>{0}</b>\x1b[2J\n" + std::string(500, 'a')}});
    const std::string& name = host->players()[1].name;
    EXPECT_THAT(name, testing::StartsWith("<b>{0}</b>"));
    EXPECT_EQ(name.find_first_of("\x1b\n"), std::string::npos);
    EXPECT_LE(name.size(), 4U * longest_name);
}

TEST_F(Door, AGuestSurvivesAHostThatTalksNonsense) {
    const auto farewell_for = [this](const std::function<void(Json&)>& spoil) {
        open("tanks");
        const net::Guest& ada = join("Ada");
        Json state = Json::parse(said_by_host.back());
        spoil(state);
        wires.back().guest.coming.emplace_back(now, state.dump());
        pass();
        EXPECT_FALSE(ada.over());
        EXPECT_TRUE(ada.paused());
        return english(ada.farewell());
    };
    EXPECT_THAT(farewell_for([](Json& state) { state["to_move"] = Json::array(); }),
                HasSubstr("record"));
    EXPECT_THAT(farewell_for([](Json& state) { state["seats"] = Json::array(); }),
                HasSubstr("seats"));
    EXPECT_THAT(farewell_for([](Json& state) { state["sight"] = Json::object(); }),
                HasSubstr("sight"));
    EXPECT_THAT(farewell_for([](Json& state) { state["record"] = "{}"; }),
                HasSubstr("not a Parlour save"));
    EXPECT_THAT(farewell_for([](Json& state) { state = {{"type", "game"}, {"protocol", 9}}; }),
                HasSubstr("version 9"));
}

}  // namespace
}  // namespace parlour::test
