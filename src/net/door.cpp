#include "net/door.h"

#include <algorithm>

#include "formats/game_json.h"
#include "net/message.h"

namespace parlour::net {
namespace {

using nlohmann::json;
using Stage = Visitor::Stage;

constexpr std::size_t shortest_id = 16;
constexpr int cost_of_a_fault = 10;
/// A dropped guest is back by itself well within this. After it, the same name may take its seat.
constexpr Duration seat_kept{3000};

Message name_of(const Visitor& visitor) {
    if (!visitor.identity.name.empty()) return verbatim(visitor.identity.name);
    return visitor.reader.seat ? say("Player {0}", *visitor.reader.seat + 1) : say("A guest");
}

}  // namespace

Door::Door(Hosting& hosting, Clock clock, Handlers handlers)
    : hosting_(hosting),
      clock_(std::move(clock)),
      handlers_(std::move(handlers)),
      polled_(clock_()) {
    absent_since_.fill(polled_);
}

int Door::count(Stage stage) const {
    return static_cast<int>(std::ranges::count(visitors_, stage, &Visitor::stage));
}

bool Door::is_present(Seat seat) const {
    return std::ranges::any_of(visitors_, [seat](const Visitor& visitor) {
        return visitor.admitted() && visitor.reader.seat == seat;
    });
}

int Door::spectators() const {
    return static_cast<int>(std::ranges::count_if(visitors_, [](const Visitor& visitor) {
        return visitor.admitted() && !visitor.reader.seat;
    }));
}

bool Door::is_deserted() const {
    const auto held = [](const Holder& holder) { return !holder.id.empty(); };
    return std::ranges::none_of(hosting_.holders, held) && spectators() == 0 && dropped_.empty();
}

std::optional<Seat> Door::seat_held_by(const std::string& id) const {
    for (const Seat seat : hosting_.remote.list()) {
        if (same_secret(hosting_.holders[seat].id, id)) return seat;
    }
    return std::nullopt;
}

void Door::reseat() {
    for (Visitor& visitor : visitors_) visitor.reader.seat = seat_held_by(visitor.identity.id);
}

// Coming in

void Door::take(std::unique_ptr<Link> link) {
    if (count(Stage::stranger) >= most_strangers)
        drop(*std::ranges::find(visitors_, Stage::stranger, &Visitor::stage));
    Visitor& visitor = visitors_.emplace_back();
    visitor.number = ++visitors_made_;
    visitor.since = clock_();
    visitor.link = std::move(link);
    visitor.link->handlers.received = [this, &visitor](const std::string& text) {
        receive(visitor, text);
    };
    visitor.link->handlers.lost = [this, &visitor](const Message&) { drop(visitor); };
}

void Door::receive(Visitor& visitor, const std::string& text) {
    if (visitor.stage == Stage::gone) return;
    if (--visitor.allowance < 0) return turn_away(visitor, "flood", say("too many messages"));
    try {
        const json message = parse_json(text);
        const std::string type = reader_of(message).text("type");
        if (type == "bye") return see_off(visitor);
        if (visitor.admitted()) return handlers_.received(visitor, message);
        if (type != "hello" || visitor.stage != Stage::stranger)
            throw Error(say("a guest says hello once, and waits to be let in"));
        greet(visitor, message);
    } catch (const Error& error) {
        const Message reason = say("the message was refused: {0}", error.message());
        if (!visitor.admitted()) return turn_away(visitor, "malformed", reason);
        visitor.allowance -= cost_of_a_fault;
        refuse(visitor, reason);
    }
}

void Door::greet(Visitor& visitor, const json& hello) {
    const JsonReader reader = reader_of(hello);
    const int version = reader.integer("protocol", 0, any_number);
    if (version != protocol_version) {
        return turn_away(visitor, "version", version_mismatch(protocol_version, version));
    }
    visitor.identity = {reader.has("id") ? reader.text("id") : fresh_secret(),
                        clean_name(reader.text_or_empty("name")), reader.flag("program")};
    const std::string& id = visitor.identity.id;
    if (id.size() < shortest_id) reader.fail("id", say("at least {0} characters", shortest_id));
    visitor.wants_seat = !reader.flag("watch");
    visitor.reader.wants_board = reader.flag("board");

    const std::string secret = reader.text_or_empty("secret");
    if (same_secret(secret, hosting_.secret) || seat_held_by(id) || let_in_.contains(id))
        return admit(visitor);
    if (!secret.empty())
        return turn_away(visitor, "secret", say("the invite is not for this game"));
    // Any web page could otherwise knock at the machine that shows it.
    if (!hosting_.takes_knocks || visitor.link->from_browser())
        return turn_away(visitor, "secret", say("this game needs an invite"));
    if (count(Stage::knocking) >= most_knocks)
        return turn_away(visitor, "full", say("too many are waiting to be let in"));
    visitor.stage = Stage::knocking;
    visitor.since = clock_();
    visitor.link->send(line_of({{"type", "knocking"}}));
    handlers_.changed({});
}

std::vector<Knock> Door::knocks() const {
    std::vector<Knock> waiting;
    for (const Visitor& visitor : visitors_) {
        if (visitor.stage == Stage::knocking)
            waiting.push_back({visitor.number, visitor.identity.name, visitor.wants_seat});
    }
    return waiting;
}

void Door::answer_knock(int number, bool lets_in) {
    const auto visitor = std::ranges::find(visitors_, number, &Visitor::number);
    if (visitor == visitors_.end() || visitor->stage != Stage::knocking) return;
    if (!lets_in) return turn_away(*visitor, "declined", say("the host did not let you in"));
    let_in_.insert(visitor->identity.id);
    admit(*visitor);
}

void Door::admit(Visitor& visitor) {
    // Its old connection may not have been missed yet.
    for (Visitor& other : visitors_) {
        if (other.admitted() && other.identity.id == visitor.identity.id) other.stage = Stage::gone;
    }
    visitor.reader.seat = seat_held_by(visitor.identity.id);
    if (!visitor.reader.seat && visitor.wants_seat) find_seat(visitor);
    if (!visitor.reader.seat && spectators() >= most_guests - max_seats)
        return turn_away(visitor, "full", say("there is no room for more spectators"));
    visitor.stage = Stage::admitted;
    dropped_.erase(visitor.identity.id);
    handlers_.changed(visitor.reader.seat ? say("{0} is here", name_of(visitor)) : Message{});
}

/// A vacant seat, or else that of an absent player of the same name, who may have had to restart.
void Door::find_seat(Visitor& visitor) {
    std::optional<Seat> vacant;
    std::optional<Seat> namesake;
    for (const Seat seat : hosting_.remote.list()) {
        const Holder& holder = hosting_.holders[seat];
        if (holder.id.empty()) {
            if (!vacant) vacant = seat;
        } else if (holder.name == visitor.identity.name && !is_present(seat)) {
            namesake = seat;
        }
    }
    visitor.wants_seat = namesake.has_value();
    if (!vacant && (!namesake || clock_() - absent_since_[*namesake] < seat_kept)) return;
    visitor.reader = {.seat = vacant ? vacant : namesake,
                      .wants_board = visitor.reader.wants_board};
    hosting_.holders[*visitor.reader.seat] = visitor.identity;
}

// Going

void Door::refuse(Visitor& visitor, const Message& reason, std::optional<int> move) {
    json message{{"type", "refused"}, {"reason", english(reason)}};
    if (move) message["n"] = *move;
    visitor.link->send(line_of(message));
}

void Door::see_off(Visitor& visitor) {
    const bool seated = visitor.admitted() && visitor.reader.seat;
    visitor.link->send(
        line_of({{"type", "goodbye"}, {"code", "left"}, {"reason", "you have left"}}));
    visitor.stage = Stage::gone;
    if (seated) hosting_.holders[*visitor.reader.seat] = {};
    handlers_.changed(seated ? say("{0} has left", name_of(visitor)) : Message{});
}

void Door::vacate(Seat seat) {
    if (is_present(seat)) return;
    hosting_.holders[seat] = {};
    handlers_.changed(say("Seat {0} is free", seat + 1));
}

void Door::turn_away(Visitor& visitor, std::string_view code, const Message& reason) {
    visitor.link->send(line_of({{"type", "goodbye"}, {"code", code}, {"reason", english(reason)}}));
    drop(visitor);
    dropped_.erase(visitor.identity.id);
}

void Door::drop(Visitor& visitor) {
    const Stage was = std::exchange(visitor.stage, Stage::gone);
    if (was == Stage::admitted) dropped_[visitor.identity.id] = clock_();
    if (was == Stage::admitted && visitor.reader.seat)
        absent_since_[*visitor.reader.seat] = clock_();
    if (was == Stage::admitted || was == Stage::knocking) handlers_.changed({});
}

void Door::close(const Message& reason) {
    for (Visitor& visitor : visitors_) {
        if (std::exchange(visitor.stage, Stage::gone) != Stage::gone)
            turn_away(visitor, "closed", reason);
    }
}

void Door::poll() {
    const Duration now = clock_();
    const double earned = std::chrono::duration<double>(now - std::exchange(polled_, now)).count() *
                          message_burst / 2;
    for (Visitor& visitor : visitors_) {
        visitor.allowance = std::min<double>(visitor.allowance + earned, message_burst);
        if (visitor.stage == Stage::stranger && now - visitor.since > longest_greeting)
            drop(visitor);
        if (visitor.stage == Stage::knocking && now - visitor.since > longest_knock)
            turn_away(visitor, "declined", say("the host did not answer"));
        if (visitor.admitted() && visitor.wants_seat && !visitor.reader.seat) {
            find_seat(visitor);
            if (visitor.reader.seat) handlers_.changed(say("{0} is here", name_of(visitor)));
        }
    }
    std::erase_if(dropped_,
                  [now](const auto& guest) { return now - guest.second > 3 * longest_silence; });
    visitors_.remove_if([](const Visitor& visitor) { return visitor.stage == Stage::gone; });
}

}  // namespace parlour::net
