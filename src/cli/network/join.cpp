#include <ostream>

#include "cli/commands/commands.h"
#include "cli/network/event_loop.h"
#include "cli/network/shared_game.h"
#include "cli/network/side.h"
#include "net/client.h"
#include "net/stand_in.h"
#include "store/system.h"
#include "store/thread_worker.h"

namespace parlour::cli {
namespace {

struct JoinRequest {
    std::string invite;
    std::string player = "human";
    bool watches = false;
    int patience = 600;  ///< In seconds.
};

std::string name_for(const Player& player, const Side& side) {
    if (!side.name.empty()) return clean_name(side.name);
    if (player.kind == Player::Kind::computer) return "Level " + std::to_string(player.level);
    return player.kind == Player::Kind::random ? "Random" : player.name;
}

/// One visit, from the first hello to the goodbye.
class Visiting {
public:
    Visiting(const JoinRequest& request, const Side& side, const Console& console)
        : side_(side),
          console_(console),
          player_(parse_player(request.player)),
          invite_(net::parse_invite(request.invite)),
          client_(invite_.address, {invite_.secret, name_for(player_, side), request.watches,
                                    !player_.is_person(), std::chrono::seconds(request.patience)}),
          guest_(client_.guest()) {
        if (!player_.is_person()) {
            Services services = side.services(worker_, console);
            services.variation = fresh_seed();
            stand_in_.emplace(guest_, player_, std::move(services));
        }
        guest_.listen([this](const TableEvent& event) { on_event(event); });
    }

    void run() {
        loop_.run([this] { return round(); });
        if (failure_) throw Error(*failure_);
    }

private:
    void on_event(const TableEvent& event) {
        tell_event(event, console_);
        if (event.kind == TableEvent::Kind::renewed) game_.reset();
        // A computer whose move stands refused would only send it again.
        const bool move_refused = event.kind == TableEvent::Kind::refused && !guest_.real_time() &&
                                  !guest_.over() && guest_.observe({}).viewer_to_move();
        if (move_refused && stand_in_ && ++refusals_ > most_refusals) stand_in_->fail(event.reason);
        if (event.kind == TableEvent::Kind::stepped) refusals_ = 0;
        loop_.wake();
    }

    bool round() {
        try {
            if (!leaving_ && guest_.arrived()) play();
        } catch (const Error& error) {
            failure_ = error.message();
            leaving_ = true;
        }
        if (leaving_) guest_.leave();
        if (guest_.status() != net::Line::Status::ended) return true;
        if (!leaving_) failure_ = guest_.farewell();
        return false;
    }

    void play() {
        if (!game_) {
            const Viewer seat = guest_.mirror().seat();
            if (seat && !stand_in_) check_typable(guest_.game());
            game_.emplace(guest_, console_, !stand_in_, [this] { loop_.wake(); });
            console_.out << english(seat ? say("You have seat {0}", *seat + 1)
                                         : say("You are watching"))
                         << '\n';
        }
        if (stand_in_) stand_in_->act();
        if (stand_in_ && stand_in_->failure()) throw Error(*stand_in_->failure());
        game_->advance(guest_.awaits_host());
        if (guest_.over()) save_result(guest_.open_record().value(), side_, console_);
        leaving_ = guest_.over() || game_->is_left();
    }

    static constexpr int most_refusals = 3;

    const Side& side_;
    const Console& console_;
    Player player_;
    net::Invite invite_;
    EventLoop loop_;
    ThreadWorker worker_;
    net::Client client_;
    net::Guest& guest_;
    std::optional<net::StandIn> stand_in_;
    std::optional<SharedGame> game_;
    int refusals_ = 0;
    bool leaving_ = false;
    Refusal failure_;
};

}  // namespace

void declare_join(Command& command) {
    auto& request = command.keep<JoinRequest>();
    command.text("INVITE", request.invite, "The first line that the host printed").required();
    command
        .text("--seat", request.player,
              "Who plays here: human, random, a level from 1 to 6, gtp:COMMAND, gomocup:COMMAND or "
              "parlour:COMMAND")
        .shown_as("PLAYER");
    command.flag("--watch", request.watches, "Take no seat, even if one is free");
    command.number("--patience", request.patience, {0, 86'400},
                   "Seconds to try to get a dropped connection back");
    const Side& side = add_side(command);
    command.runs([&, &console = command.console()] { Visiting(request, side, console).run(); });
}

}  // namespace parlour::cli
