#include "support/games.h"

#include <atomic>
#include <thread>

#include "table/move_text.h"

namespace parlour {

void PrintTo(const Message& message, std::ostream* out) {
    *out << '"' << english(message) << '"';
}

void PrintTo(SeatSet seats, std::ostream* out) {
    *out << "seats {";
    for (const Seat seat : seats.list()) *out << ' ' << seat;
    *out << " }";
}

namespace test {

Record record_of(std::string_view game, std::string_view settings, Seed seed) {
    const GameModel& model = find_game(game).model;
    return new_record(model, model.options.resolve(parse_settings(settings)), seed);
}

History played(std::string_view game, std::string_view settings, std::string_view moves,
               Seed seed) {
    History history(record_of(game, settings, seed));
    play_moves(history, moves);
    return history;
}

History dealt(std::string_view game, std::string_view settings, std::string deal) {
    Record record = record_of(game, settings);
    record.start.deal = std::move(deal);
    return History(std::move(record));
}

std::string refusal_of(const History& history, std::string_view action) {
    Standing standing = history.now();
    const Seat seat = standing.over() ? 0 : standing.to_move().first();
    return error_of([&] { standing.take({.seat = seat, .text = std::string(action)}); });
}

std::vector<std::string> rows_of(const History& history) {
    return history.now().observe(spectator).sight->text_board().rows;
}

std::vector<std::string> legal_of(const History& history) {
    return history.now().state().legal_actions(history.now().to_move().first()).value();
}

std::optional<SeatSet> winners_of(const History& history) {
    const auto outcome = history.now().observe(spectator).outcome;
    return outcome ? std::optional(outcome->winners) : std::nullopt;
}

Clock frozen_clock() {
    return [] { return Duration{}; };
}

Clock creeping_clock() {
    return [looks = std::make_shared<std::atomic<int>>()] { return Duration(++*looks); };
}

std::string best_of(const History& history, int level, Seed seed) {
    Thinking thinking(level, seed, {.time = Duration(200)}, creeping_clock());
    const Bot bot = history.record().game->bot;
    return bot(history.now().observe(history.now().to_move().first()), thinking);
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

void run_at_once(int count, const std::function<void(int)>& work) {
    std::vector<std::jthread> helpers;
    for (int number = 1; number < count; ++number) helpers.emplace_back(work, number);
    work(0);
}

}  // namespace test
}  // namespace parlour
