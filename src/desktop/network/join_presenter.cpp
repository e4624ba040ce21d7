#include "desktop/network/join_presenter.h"

#include "desktop/language/recognition.h"
#include "games/catalog.h"

namespace parlour::desktop {
namespace {

constexpr int most_listed = 100;
constexpr Duration search_interval{1500};

Message advert_text(const net::Advert& advert) {
    const auto known =
        std::ranges::find(catalog(), advert.game, [](const Game& game) { return game.model.id; });
    const Message game = known == catalog().end() ? verbatim(advert.game) : known->model.name;
    const std::string host = advert.host.empty() ? advert.address.host : advert.host;
    if (advert.protocol != net::protocol_version)
        return say("{0} with {1} · another version of Parlour", game, host);
    if (advert.vacant == 0) return say("{0} with {1} · to watch", game, host);
    return say_count(advert.vacant, "{1} with {2} · {0} seat free", "{1} with {2} · {0} seats free",
                     game, host);
}

}  // namespace

void JoinPresenter::search() {
    finder_.emplace([this](const net::Advert& advert) { add(advert); });
    finder_->ask();
    search_timer_.callOnTimeout([this] { finder_->ask(); });
    search_timer_.start(search_interval);
}

void JoinPresenter::add(const net::Advert& advert) {
    const int row =
        static_cast<int>(std::ranges::find(addresses_, advert.address) - addresses_.begin());
    if (row == most_listed) return;
    if (row == std::ssize(addresses_)) addresses_.push_back(advert.address);
    emit found(row, advert_text(advert));
}

void JoinPresenter::dial(const net::Invite& invite, std::string_view name, bool watches) {
    client_ = std::make_unique<net::Client>(invite.address,
                                            net::Visit{invite.secret, clean_name(name), watches});
    listener_ = client_->guest().listen([this](const TableEvent&) { follow(client_->guest()); });
    follow(client_->guest());
}

std::unique_ptr<net::Client> JoinPresenter::take_client() {
    if (client_) client_->guest().stop_listening(listener_);
    return std::move(client_);
}

void JoinPresenter::follow(const net::Guest& guest) {
    using Status = net::Line::Status;
    if (guest.arrived()) {
        emit arrived();
    } else if (guest.status() == Status::ended) {
        emit turned_away(recognised(guest.farewell()));
    } else {
        emit waiting(guest.status() == Status::knocking ? say("Waiting for the host to let you in…")
                                                        : say("Connecting…"));
    }
}

}  // namespace parlour::desktop
