#pragma once

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/games.h"
#include "table/table.h"

namespace parlour::test {

/// A running table whose clock and computers move only when the test says so.
class Sitting : public testing::Test {
protected:
    /// `players` is "human 2", and `limit` is "5m+3s" or empty.
    void sit(Record record, std::string_view players, std::string_view limit = "") {
        Players seated;
        for (const std::string_view word : words(players)) seated.push_back(parse_player(word));
        seat_players(record, seated);
        if (!limit.empty()) set_time_limit(record, parse_time_limit(limit));
        table.emplace(std::move(record), Services{[this] { return now; }, &worker});
        table->listen([this](const TableEvent& event) { events.push_back(event); });
        table->resume();
    }

    /// Plays for whoever is on the clock.
    void play(std::string_view actions) {
        for (const std::string_view action : words(actions)) {
            ASSERT_EQ(table->submit(table->seat_on_clock().value(), action), allowed) << action;
        }
    }

    [[nodiscard]] static std::string reason(const Refusal& refusal) {
        return refusal ? english(*refusal) : "";
    }
    [[nodiscard]] std::vector<std::string> moves() const {
        std::vector<std::string> texts;
        for (const ListedMove& move : table->moves()) texts.push_back(english(move.text));
        return texts;
    }
    [[nodiscard]] Outcome outcome() const { return table->observe(spectator).outcome.value(); }

    Duration now{};
    QueueWorker worker;
    std::optional<Table> table;
    std::vector<TableEvent> events;
};

/// Gomoku with another computer. The result must outlive the records that are made from it.
inline GameModel gomoku_with(Bot bot) {
    GameModel model = find_game("gomoku").model;
    model.bot = std::move(bot);
    return model;
}

inline Record new_game_of(const GameModel& model) {
    return new_record(model, model.options.resolve(), 1);
}

}  // namespace parlour::test
