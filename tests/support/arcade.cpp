#include "support/arcade.h"

#include <gtest/gtest.h>

#include "table/play_out.h"

namespace parlour::test {

std::string reason_of(const History& history) {
    const auto outcome = history.now().observe(0).outcome;
    return outcome ? english(outcome->reason) : "";
}

std::string cell_of(const History& history, char sign) {
    const auto rows = rows_of(history);
    for (int y = 0; y < std::ssize(rows); ++y) {
        const auto x = rows[y].find(sign);
        if (x != std::string::npos) return cell_name({static_cast<int>(x), y});
    }
    return "";
}

std::string walk(std::initializer_list<const char*> ways) {
    std::string moves;
    for (const char* way : ways) moves += std::string(" ") + way + " tick*8 ";
    return moves;
}

void expect_fair_win(const Record& record, const std::optional<std::vector<Input>>& win) {
    ASSERT_TRUE(win);
    History history(record);
    int next_step_from = 0;
    for (const Input input : *win) {
        history.take({.text = input_name(input)});
        if (!direction_of(input)) continue;
        ASSERT_GE(history.now().tick_count(), next_step_from);
        next_step_from = history.now().tick_count() + ticks_per_second / 4;
    }
    EXPECT_EQ(winners_of(history), SeatSet{0});
}

History autopiloted(Record record, const std::vector<int>& levels) {
    for (std::size_t seat = 0; seat < levels.size(); ++seat) {
        record.players[seat] = Player::computer(levels[seat]);
    }
    return History(play_out(std::move(record), {.clock = frozen_clock()}));
}

int autopilot_wins(std::string_view game, int level, int boards) {
    int wins = 0;
    for (int seed = 1; seed <= boards; ++seed) {
        if (winners_of(autopiloted(record_of(game, "", seed), {level})) == SeatSet{0}) ++wins;
    }
    return wins;
}

}  // namespace parlour::test
