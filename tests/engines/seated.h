#pragma once

#include <gmock/gmock.h>

#include "engines/outside_engine.h"
#include "engines/programs.h"
#include "support/games.h"
#include "table/table.h"

namespace parlour::test {

/// A table with an engine in one seat and people in the others.
class Seated {
public:
    Seated(Record record, Seat seat, const std::string& player,
           Duration grace = std::chrono::minutes(1))
        : table(with_engine(std::move(record), seat, player),
                {.clock = frozen_clock(),
                 .worker = &worker_,
                 .budget = {.time = Duration(20)},
                 .make_engine =
                     engines::engine_maker({grace, std::bind_front(&Seated::note, this)})}) {
        table.listen([this](const TableEvent& event) {
            if (event.kind == TableEvent::Kind::stuck) trouble = english(event.reason);
        });
        go_on();
    }

    /// Lets the engine move, also after trouble.
    void go_on() {
        table.resume();
        worker_.run_all();
    }
    /// For the person to move.
    void play(std::string_view action) {
        EXPECT_EQ(table.submit(table.to_move().first(), action), allowed) << action << trouble;
        worker_.run_all();
    }
    [[nodiscard]] std::string last_move() const { return english(table.moves().back().text); }
    /// What the engine has been sent since this was last asked.
    [[nodiscard]] std::vector<std::string> sent() { return std::exchange(sent_, {}); }

private:
    static Record with_engine(Record record, Seat seat, const std::string& player) {
        record.players.assign(record.players.size(), {});
        record.players[seat] = parse_player(player);
        record.players[seat].name.clear();
        return record;
    }
    void note(std::string_view line) {
        if (line.starts_with(" > ")) sent_.emplace_back(line.substr(3));
    }

    QueueWorker worker_;
    std::vector<std::string> sent_;

public:
    Table table;
    std::string trouble;
};

[[nodiscard]] inline Record edited(std::string_view game, std::string_view settings,
                                   const std::string& edit) {
    History history(record_of(game, settings));
    history.take({.kind = Step::Kind::edit, .text = edit});
    return history.record();
}

}  // namespace parlour::test
