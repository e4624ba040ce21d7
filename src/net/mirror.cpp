#include "net/mirror.h"

#include "core/text.h"
#include "formats/game_json.h"
#include "formats/save_file.h"
#include "net/message.h"
#include "net/protocol.h"

namespace parlour::net {
namespace {

using nlohmann::json;

std::optional<Seat> read_seat(const json& message, const char* key, int seat_count) {
    if (!message.contains(key) || message[key].is_null()) return std::nullopt;
    return reader_of(message).integer(key, 1, seat_count) - 1;
}

TimeLimit read_time_left(const JsonReader& reader) {
    const auto time = [&](const char* key, int least = 0) {
        return Duration(reader.long_integer(key, least, std::int64_t{any_number} * 1000));
    };
    const int periods = reader.integer("periods", 0, TimeLimit::most_periods);
    // Overtime is divided by the length of a period.
    return {time("main_ms"), time("increment_ms"), periods, time("period_ms", periods > 0 ? 1 : 0),
            time("period_used_ms")};
}

Mirror::Clocks read_clocks(const json& state, int seat_count) {
    const json& all = reader_of(state).array("clocks");
    if (std::ssize(all) != seat_count)
        reader_of(state).fail("clocks", say("a list of {0}", seat_count));
    Mirror::Clocks clocks{.running = read_seat(state, "on_clock", seat_count)};
    for (Seat seat = 0; seat < seat_count; ++seat) {
        const JsonReader clock = reader_of(all[seat]);
        clocks.thought[seat] = read_thought(clock);
        if (clock.has("left")) clocks.left[seat] = read_time_left(reader_of(clock.object("left")));
    }
    return clocks;
}

void read_real_time(const JsonReader& reader, Mirror::Latest& latest, int seat_count) {
    latest.ticks = reader.integer("ticks", 0, most_actions);
    latest.lead = reader.integer("lead", 0, longest_lead);
    const json& queued = reader.array("queued");
    if (const int most = most_queued * seat_count; std::ssize(queued) > most)
        reader.fail("queued", say("a list of {0} to {1} items", 0, most));
    for (const json& object : queued) {
        const JsonReader input = reader_of(object);
        add_input(latest.queued, {input.integer("tick", 0, latest.ticks + 3 * longest_lead),
                                  input.integer("seat", 1, seat_count) - 1, input.text("action")});
    }
}

std::optional<std::vector<std::string>> read_legal(const json& state) {
    if (!state.contains("legal") || state["legal"].is_null()) return std::nullopt;
    const json& legal = reader_of(state).array("legal");
    if (legal.empty() || !std::ranges::all_of(legal, &json::is_string))
        reader_of(state).fail("legal", say("a list of text"));
    auto actions = legal.get<std::vector<std::string>>();
    for (std::string& action : actions) action = printable(action, longest_action);
    return actions;
}

/// Each frame looks ahead, so whatever would make that fail or take long is refused now.
void check_lookahead(const JsonReader& reader, const Mirror::Latest& latest, Standing trial) {
    if (trial.state().keeps_secrets()) reader.fail("lead", verbatim(0));
    if (latest.ticks != trial.tick_count()) reader.fail("ticks", verbatim(trial.tick_count()));
    for (const auto& [tick, seat, action] : latest.queued) {
        if (!trial.to_move().contains(seat)) continue;
        if (trial.take({.seat = seat, .text = action}).text == tick_action)
            throw Error(say("{0} is not an input of this game", quote(action)));
    }
}

}  // namespace

Mirror::Mirror(const json& game)
    : blank_(read_public_start(reader_of(game))),
      now_(blank_),
      seat_(read_seat(game, "seat", blank_.start.seat_count)),
      epoch_(reader_of(game).integer("epoch", 0, any_number)),
      round_(reader_of(game).integer("round", 0, any_number)) {}

void Mirror::update(const json& state) {
    const JsonReader reader = reader_of(state);
    const int seat_count = blank_.start.seat_count;
    Latest latest{.paused = reader.flag("paused"),
                  .company = read_company(state, blank_.players, seat_),
                  .clocks = read_clocks(state, seat_count),
                  .sealed = read_seats(reader, "sealed", seat_count).list(),
                  .legal = read_legal(state),
                  .actions = reader.integer("actions", 0, most_actions),
                  .acted = seat_ ? reader.integer("acted", 0, highest_move_number) : 0,
                  .can_undo = reader.flag("can_undo")};
    if (blank_.game->pace == Pace::real_time) read_real_time(reader, latest, seat_count);
    read_position(state);
    if (latest.lead > 0) check_lookahead(reader, latest, now_);
    latest_ = std::move(latest);
}

void Mirror::read_position(const json& state) {
    const JsonReader reader = reader_of(state);
    const int seat_count = blank_.start.seat_count;
    if (final_record_) return;
    for (const json& object : reader.array("steps")) {
        Step step = read_step(reader_of(object), seat_count);
        if (now_.action_count() + step.repeat > most_actions || std::ssize(steps_) > most_actions)
            throw Error(say("it has more than {0} actions", most_actions));
        if (!has_secrets()) now_.retake(step);
        // With secrets no rules have seen it, and the list of moves shows it as it is.
        if (has_secrets()) step.text = printable(step.text, longest_action);
        steps_.push_back(std::move(step));
    }
    std::optional<Record> record;
    if (reader.has("record")) {
        record = read_save(reader.text("record"));
        if (record->game != blank_.game || record->start.seat_count != seat_count)
            throw Error(say("it holds a game of {0}", record->game->id));
        now_ = History(*record).now();
    }
    Observation seen = has_secrets() && !record
                           ? read_observation(reader, now_.state(), seat_count, seat_)
                           : now_.observe(seat_);
    if (seen.to_move.empty() != record.has_value())
        throw Error(say("the record must come just when the game is over"));
    seen_ = std::move(seen);
    final_record_ = std::move(record);
}

}  // namespace parlour::net
