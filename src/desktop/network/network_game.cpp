#include "desktop/network/network_game.h"

#include <QApplication>

#include "desktop/dialogs/prompts.h"
#include "desktop/language/recognition.h"
#include "desktop/play/game_screen.h"
#include "desktop/work/services.h"
#include "store/user_data.h"

namespace parlour::desktop {
namespace {

Message knock_text(const net::Knock& knock) {
    const Message name = knock.name.empty() ? say("Somebody") : verbatim(knock.name);
    return knock.wants_seat ? say("{0} asks to play", name) : say("{0} asks to watch", name);
}

}  // namespace

NetworkGame::NetworkGame(Stage& stage, Record record, net::Hosting hosting,
                         std::filesystem::path autosave)
    : stage_(stage), autosave_(std::move(autosave)) {
    worker_.set_least_delay(answer_delay(record));
    server_.emplace(std::move(record), std::move(hosting), app_services(worker_),
                    [this](const Record& kept, const net::Hosting& with) {
                        stage_.user_data().attempt_autosave([&] { autosave_->keep(kept, with); });
                    });
    invite_ = QString::fromStdString(server_->invite().text());
}

NetworkGame::NetworkGame(Stage& stage, std::unique_ptr<net::Client> client)
    : stage_(stage), client_(std::move(client)) {}

NetworkGame::~NetworkGame() {
    if (card_) card_->hide();
    if (!server_) return;
    // A finished game is in the history, and one that never began is no loss.
    const bool worth_resuming =
        !table().over() &&
        (!table().moves().empty() || (table().real_time() && table().elapsed() > Duration{}));
    server_.reset();
    if (!worth_resuming) autosave_->remove();
}

net::SharedTable& NetworkGame::table() const {
    if (server_) return server_->host();
    return client_->guest();
}

bool NetworkGame::may_leave() const {
    const net::Company& company = table().company();
    if (table().over()) return true;
    if (server_) {
        const bool alone =
            company.vacant == server_->host().hosting().remote && company.spectators == 0;
        return alone ||
               confirm(&stage_.widget(), say("Stop hosting this game?"),
                       say("The others will be disconnected. Network › Resume hosting brings "
                           "the game back, with the same invite."),
                       say("Stop hosting"));
    }
    return people(table().players()).empty() ||
           client_->guest().status() == net::Line::Status::ended ||
           confirm(&stage_.widget(), say("Leave this game?"),
                   say("It is not finished. The host will wait for somebody to take your seat."),
                   say("Leave"));
}

void NetworkGame::offer_rematch() {
    if (const Refusal refusal = table().propose(net::Proposal::rematch)) stage_.warn(*refusal);
}

// The card

void NetworkGame::show_in(CompanyCard& card) {
    card_ = &card;
    connect(card_, &CompanyCard::answered, this, &NetworkGame::answer);
    connect(card_, &CompanyCard::copied, this,
            [this] { stage_.remark(say("The invite is on the clipboard")); });
    table().listen([this](const TableEvent& event) {
        if (event.kind != TableEvent::Kind::ticked) refresh();
    });
    refresh();
}

std::optional<net::Knock> NetworkGame::first_knock() const {
    if (!server_) return std::nullopt;
    const auto knocks = server_->host().door().knocks();
    return knocks.empty() ? std::nullopt : std::optional(knocks.front());
}

std::optional<Seat> NetworkGame::deserted_seat() const {
    for (const Seat seat : table().company().absent.list()) {
        if (server_ && !table().company().vacant.contains(seat)) return seat;
    }
    return std::nullopt;
}

CompanyCard::Content NetworkGame::content() const {
    const net::Company& company = table().company();
    CompanyCard::Content content{.invite = invite_};
    if (company.spectators > 0)
        content.remark = say_count(company.spectators, "{0} is watching", "{0} are watching");
    if (server_ && !table().over() &&
        (!company.vacant.empty() || server_->host().hosting().remote.empty())) {
        content.shows_invite = !company.vacant.empty() || company.spectators == 0;
        if (content.shows_invite) content.remark = say("Send this invite to your friends:");
    }
    if (client_ && client_->guest().status() == net::Line::Status::ended)
        return {.remark = say("Disconnected: {0}", recognised(table().hold().reason))};
    if (client_ && client_->guest().status() != net::Line::Status::open) return {};

    if (table().is_asked()) {
        return {.question = net::motion_text(*company.motion, table().players()),
                .yes = say("Agree"),
                .no = say("Decline")};
    }
    if (const auto knock = first_knock())
        return {.question = knock_text(*knock), .yes = say("Let in"), .no = say("Refuse")};
    if (company.motion && people(table().players()).contains(company.motion->by))
        content.remark = say("Waiting for an answer…");
    if (deserted_seat()) content.no = say("Give the seat to somebody else");
    return content;
}

void NetworkGame::refresh() {
    const CompanyCard::Content now = content();
    card_->set(now);
    if (std::exchange(asked_, now.question) == now.question || now.question.empty()) return;
    stage_.play_sound(scene::Sound::beat);
    QApplication::alert(&stage_.widget());
}

void NetworkGame::answer(bool yes) {
    if (table().is_asked()) {
        table().answer(yes);
    } else if (const auto knock = first_knock()) {
        server_->host().door().answer_knock(knock->number, yes);
    } else if (const auto seat = deserted_seat()) {
        server_->host().door().vacate(*seat);
    }
}

}  // namespace parlour::desktop
