#include "net/guest.h"

#include <algorithm>

#include "core/text.h"
#include "formats/game_json.h"
#include "net/message.h"
#include "net/protocol.h"
#include "table/move_text.h"

namespace parlour::net {
namespace {

using nlohmann::json;
using Kind = TableEvent::Kind;
using Status = Line::Status;

constexpr int longest_remark = 300;

double in_ticks(Duration time) {
    return std::chrono::duration<double>(time).count() * ticks_per_second;
}

Message remark_in(const JsonReader& reader, const char* key) {
    return verbatim(printable(reader.text(key), longest_remark));
}

}  // namespace

Guest::Guest(Line::Dial dial, Visit visit, Clock clock)
    : clock_(std::move(clock)),
      since_state_(clock_),
      line_(std::move(dial), std::move(visit), clock_,
            {[this] {
                 since_state_.set_running(false);
                 announce({arrived() ? Kind::paused : Kind::company});
             },
             [this](const json& message) { receive(message); }}) {}

// What is asked for here

Refusal Guest::check_seat(Seat seat) const {
    if (over()) return say("the game is over");
    if (paused()) return say("the game is paused");
    if (seat != mirror_->seat()) return say("no person plays seat {0}", seat + 1);
    return allowed;
}

Refusal Guest::submit(Seat seat, std::string_view action) {
    if (auto refusal = check_seat(seat)) return refusal;
    if (!to_move().contains(seat) || (awaits_host() && !real_time()))
        return say("it is not your turn");
    const std::string text = printable(lower_case(trimmed(action)), longest_action);
    if (real_time() && text == tick_action) return allowed;
    if (!mirror_->has_secrets()) {
        try {
            // With no deal, since the host makes any that is needed.
            mirror_->standing().state().clone()->apply(seat, text, "");
        } catch (const Error& error) {
            return error.message();
        }
    }
    send(text);
    return allowed;
}

Refusal Guest::resign(Seat seat) {
    if (auto refusal = check_seat(seat)) return refusal;
    send(std::string(resign_word));
    return allowed;
}

void Guest::send(std::string action) {
    const int last = awaits_host() ? unanswered_.back().number : latest().acted;
    const int number = real_time() ? ++inputs_made_ : last + 1;
    send(unanswered_.emplace_back(
        Move{number, {static_cast<int>(shown_), *mirror_->seat(), std::move(action)}}));
}

void Guest::send(const Move& move) {
    json message{{"type", "act"},
                 {"epoch", mirror_->epoch()},
                 {"n", move.number},
                 {"action", move.input.action}};
    if (real_time()) message["tick"] = move.input.tick;
    line_.send(message);
}

Refusal Guest::propose(Proposal what) {
    if (status() != Status::open) return hold().reason;
    if (auto refusal = check_proposal(what, people(players()))) return refusal;
    line_.send({{"type", "propose"}, {"what", proposal_word(what)}});
    return allowed;
}

void Guest::answer(bool accepts) {
    if (!is_asked()) return;
    line_.send({{"type", "answer"}, {"number", company().motion->number}, {"accepts", accepts}});
}

void Guest::resume() {
    if (paused() && hold().may_resume && !over()) line_.send({{"type", "ready"}});
}

// What the host says

void Guest::receive(const json& message) {
    const JsonReader reader = reader_of(message);
    const std::string& type = reader.text("type");
    if (type == "game") announced_.emplace(message);
    if (type == "state" && announced_) return take_game(message);
    if (!arrived()) return;
    if (type == "state") take_state(message);
    if (type == "note") announce({.kind = Kind::noted, .reason = remark_in(reader, "text")});
    if (type == "refused") {
        std::erase_if(unanswered_, [&](const Move& move) {
            return message.contains("n") && message["n"] == move.number;
        });
        announce({.kind = Kind::refused, .reason = remark_in(reader, "reason")});
    }
}

/// After a first hello, a dropped connection, an undo or a rematch.
void Guest::take_game(const json& state) {
    Mirror next = *std::exchange(announced_, std::nullopt);
    next.update(state);
    if (arrived() && (next.blank().game != &game() || next.blank().start.options != options()))
        throw Error(say("the game has become another"));
    const bool renewed =
        !arrived() || next.round() != mirror_->round() || next.seat() != mirror_->seat();
    if (renewed || next.epoch() != mirror_->epoch() || real_time()) unanswered_.clear();
    mirror_ = std::move(next);
    tick_zero_.reset();
    shown_ = 0;
    follow_host();
    for (const Move& move : unanswered_) send(move);
    announce({renewed ? Kind::renewed : Kind::jumped});
}

void Guest::take_state(const json& state) {
    const bool was_paused = latest().paused;
    const bool was_over = over();
    const int old_actions = latest().actions;
    const std::size_t old_steps = mirror_->steps().size();
    mirror_->update(state);
    follow_host();

    const auto& steps = mirror_->steps();
    TableEvent event{latest().paused == was_paused ? Kind::company
                                                   : (was_paused ? Kind::resumed : Kind::paused)};
    const bool moved = latest().actions != old_actions || steps.size() != old_steps;
    if (moved && real_time() && !over()) {
        if (event.kind != Kind::company) announce(event);
        event = {Kind::ticked};
    } else if (latest().actions > old_actions + 1 && !real_time()) {
        event = {Kind::jumped};
    } else if (moved || over() != was_over) {
        event = {Kind::stepped};
        if (!latest().sealed.empty()) {
            event.seat = latest().sealed.back();
        } else if (!steps.empty()) {
            event = {steps.back().automatic ? Kind::passed : Kind::stepped, steps.back().seat};
        }
    }
    announce(event);
}

void Guest::follow_host() {
    std::erase_if(unanswered_, [&](const Move& move) {
        return over() || (move.number <= latest().acted &&
                          (!real_time() || move.input.action != resign_word));
    });
    since_state_.set({});
    since_state_.set_running(true);
    if (latest().paused) {
        tick_zero_.reset();
        shown_ = latest().ticks + (mirror_->seat() ? latest().lead : 0);
        return;
    }
    // The quickest message tells the truth, but a host that has stalled must be followed too.
    constexpr double drift = 0.05;
    const double seems = in_ticks(clock_()) - latest().ticks;
    tick_zero_ = tick_zero_ ? std::min(*tick_zero_ + drift, seems) : seems;
}

void Guest::catch_up() {
    line_.poll();
    if (!arrived() || !tick_zero_ || paused()) return;
    const double heard = in_ticks(clock_()) - *tick_zero_;
    const int ticks = latest().ticks;
    if (latest().lead == 0 || !mirror_->seat()) {
        constexpr double almost_one = 0.999;
        shown_ = std::clamp<double>(heard, ticks, ticks + almost_one);
        return;
    }
    const double ahead = heard + in_ticks(line_.round_trip()) / 2 + latest().lead;
    shown_ = std::clamp<double>(std::max(shown_, ahead), ticks, ticks + 2 * longest_lead);
}

// What is known

AnyTable::Hold Guest::hold() const {
    if (status() == Status::open) return SharedTable::hold();
    if (status() != Status::ended)
        return {say("The connection has dropped. Trying again…"), 0, false};
    return {farewell().empty() ? say("you have left") : farewell(), 0, false};
}

Observation Guest::observe(Viewer /*viewer*/) const {
    if (latest().lead == 0 || !mirror_->seat()) return mirror_->seen();
    TimedInputs inputs = latest().queued;
    for (const Move& move : unanswered_) {
        if (move.input.action != resign_word) add_input(inputs, move.input);
    }
    return foresee(mirror_->standing(), inputs, static_cast<int>(shown_), mirror_->seat());
}

std::vector<ListedMove> Guest::moves() const {
    return real_time() ? std::vector<ListedMove>{}
                       : listed_moves(mirror_->steps(), latest().sealed);
}

Duration Guest::running_thought(Seat seat) const {
    return seat == latest().clocks.running ? since_state_.reading() : Duration{};
}

Duration Guest::thinking_time(Seat seat) const {
    return latest().clocks.thought[seat] + running_thought(seat);
}

std::optional<TimeLimit> Guest::time_left(Seat seat) const {
    const auto& left = latest().clocks.left[seat];
    return left ? std::optional(left->after(running_thought(seat))) : std::nullopt;
}

Duration Guest::elapsed() const {
    Duration total = duration_of_ticks(latest().ticks);
    for (Seat seat = 0; seat < std::ssize(players()); ++seat) total += thinking_time(seat);
    return total;
}

}  // namespace parlour::net
