#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QUdpSocket>

#include "desktop/window.h"
#include "formats/save_file.h"
#include "net/client.h"
#include "net/server.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The window on one side, and a bare host or guest on the other, over loopback.
class Network : public Window {
protected:
    net::Guest& host_for_ada(const QString& position) {
        launch(position);
        answering([this] { choose({"Network", "Host a game…"}); }, {[](QWidget& dialog) {
                      type_into(field<QComboBox>(dialog, "Who can connect"), "This");
                      EXPECT_THAT(text_in(dialog), HasSubstr("Only programs on this computer"));
                      click_button(dialog, "Host");
                  }});
        click_button(window(), "Copy the invite");
        const net::Invite invite =
            net::parse_invite(QApplication::clipboard()->text().toStdString());
        net::Guest& ada =
            client.emplace(invite.address, net::Visit{invite.secret, "<b>Ada</b>"}).guest();
        EXPECT_TRUE(eventually([&] { return ada.arrived(); }));
        return ada;
    }

    net::Host& serve(std::string_view game, bool takes_knocks = false) {
        Record record = record_of(game);
        record.players[0] = {.name = "Ada"};
        const SeatSet remote = record.players.size() > 1 ? SeatSet{1} : SeatSet{};
        return server
            .emplace(record, net::Hosting{.takes_knocks = takes_knocks, .remote = remote},
                     Services{.clock = steady_clock(), .worker = &worker},
                     [](const auto&, const auto&) {})
            .host();
    }

    net::Host& join_ada(std::string_view game) {
        net::Host& ada = serve(game);
        launch();
        QApplication::clipboard()->setText(
            QString::fromStdString("Come: " + server->invite().text()));
        answering([this] { choose({"Network", "Join a game…"}); }, {[](QWidget& dialog) {
                      type_into(field<QLineEdit>(dialog, "Your name"), "Bob");
                      click_button(dialog, "Join");
                      EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
                  }});
        return ada;
    }

    [[nodiscard]] bool shows(const char* text) const {
        return eventually([&] { return text_in(window()).find(text) != std::string::npos; });
    }

    QueueWorker worker;
    std::optional<net::Client> client;
    std::optional<net::Server> server;
};

TEST_F(Network, AHostPlaysUndoesAndBeginsARematch) {
    net::Guest& ada = host_for_ada("gomoku --preset standard");
    EXPECT_EQ(ada.options().integer("size"), 15);
    click("h8");
    ASSERT_TRUE(eventually([&] { return ada.to_move() == SeatSet{1}; }));
    EXPECT_EQ(label("status"), "<b>Ada</b>'s turn");
    ASSERT_EQ(ada.submit(1, "a1"), allowed);
    ASSERT_TRUE(reaches_move(2));
    EXPECT_FALSE(window().current_record()) << "nothing to save or review yet";

    ada.undo();
    ASSERT_TRUE(shows("<b>Ada</b> asks to take back a move"));
    click_button(window(), "Agree");
    EXPECT_THAT(moves(), ElementsAre("h8"));

    ASSERT_TRUE(eventually([&] { return ada.moves().size() == 1; }));
    ASSERT_EQ(ada.resign(1), allowed);
    ASSERT_TRUE(shows("You win"));
    ASSERT_TRUE(eventually([&] { return ada.over(); }));
    EXPECT_EQ(write_save(*ada.open_record()), write_save(*window().current_record()));

    click_button(window(), "Play again");
    ASSERT_TRUE(eventually([&] { return ada.is_asked(); }));
    ada.answer(true);
    EXPECT_TRUE(shows("<b>Ada</b>'s turn"));
    EXPECT_THAT(moves(), ElementsAre());
}

TEST_F(Network, AHostThatStopsIsAskedAndCanResumeWithTheSameInvite) {
    net::Guest& ada = host_for_ada("gomoku");
    const QString invite = window().findChild<QLineEdit*>("invite")->text();
    click("h8");
    answering([this] { choose({"Game", "Gallery"}); }, {button("Stop hosting")});
    ASSERT_TRUE(eventually([&] { return ada.status() == net::Line::Status::ended; }));
    EXPECT_EQ(english(ada.farewell()), "the host has left");

    launch();
    choose({"Network", "Resume hosting"});
    EXPECT_EQ(window().findChild<QLineEdit*>("invite")->text(), invite);
    EXPECT_THAT(moves(), ElementsAre("h8"));
    EXPECT_TRUE(shows("Waiting for somebody to take seat 2"));
}

TEST_F(Network, ANetworkGameLeavesTheUnfinishedGameAtHomeAlone) {
    host_for_ada("gomoku --seat human --seat human --moves a1");
    click("h8");
    launch();
    EXPECT_THAT(moves(), ElementsAre("a1"));
}

TEST_F(Network, AGuestPlaysAndAgreesToAPause) {
    net::Host& ada = join_ada("gomoku");
    EXPECT_EQ(ada.players()[1].name, "Bob");
    click("a1");
    ASSERT_EQ(ada.submit(0, "h8"), allowed);
    ASSERT_TRUE(reaches_move(1));
    key(Qt::Key_H);
    click("a2");
    ASSERT_TRUE(reaches_move(2));
    EXPECT_THAT(moves(), ElementsAre("h8", "a2"));

    ada.pause();
    ASSERT_TRUE(shows("Ada asks for a pause"));
    key(Qt::Key_P);
    ASSERT_TRUE(shows("Play goes on when all are ready"));
    click_button(window(), "I am ready");
    ASSERT_TRUE(shows("Waiting for Ada to be ready"));
    ada.resume();
    ASSERT_TRUE(eventually([this] { return !presenter()->table().paused(); }));

    server.reset();
    EXPECT_TRUE(shows("The host has left"));
}

TEST_F(Network, AGuestSteersALightCycle) {
    net::Host& ada = join_ada("light-cycles");
    ada.resume();
    click_button(window(), "I am ready");
    ASSERT_TRUE(eventually([this] { return !presenter()->table().paused(); }));
    key(Qt::Key_Up);
    ASSERT_TRUE(eventually([&] { return ada.over(); }));
    EXPECT_THAT(write_save(*ada.open_record()), HasSubstr(R"({"seat":2,"action":"up"})"));
    EXPECT_TRUE(shows("Ada wins"));
}

TEST_F(Network, ASpectatorWatchesASoloGame) {
    net::Host& ada = join_ada("minesweeper");
    ASSERT_EQ(ada.submit(0, "c3"), allowed);
    ASSERT_TRUE(reaches_move(1));
    EXPECT_EQ(presenter()->seen().sight->text_board(), ada.observe(0).sight->text_board());
    EXPECT_TRUE(shows("1 is watching"));
}

TEST_F(Network, AGameOfTheLocalNetworkIsPickedFromAList) {
    QUdpSocket probe;
    probe.bind(QHostAddress::LocalHost, 0);
    qputenv("PARLOUR_DISCOVERY", "127.0.0.1:" + QByteArray::number(probe.localPort()));
    probe.close();
    net::Host& ada = serve("reversi", true);
    launch();
    QApplication::clipboard()->clear();
    answering([this] { key(Qt::Key_J, Qt::ControlModifier); }, {[&](QWidget& dialog) {
                  click_button(dialog, "Join");
                  EXPECT_THAT(text_in(dialog), HasSubstr("That is not an invite"));
                  click_button(dialog, "Search the local network");
                  auto* list = dialog.findChild<QListWidget*>();
                  ASSERT_TRUE(eventually([list] { return list->count() == 1; }));
                  EXPECT_EQ(list->item(0)->text().toStdString(), "Reversi with Ada · 1 seat free");
                  click_at(*list->viewport(), list->visualItemRect(list->item(0)).center());
                  click_button(dialog, "Join");
                  ASSERT_TRUE(eventually([&] { return !ada.door().knocks().empty(); }));
                  ada.door().answer_knock(ada.door().knocks().front().number, true);
                  EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
              }});
    EXPECT_TRUE(shows("Ada's turn"));
}

}  // namespace
}  // namespace parlour::test
