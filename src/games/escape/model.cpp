#include "games/common/layout.h"
#include "games/escape/bot.h"
#include "games/escape/dealer.h"
#include "games/escape/rules.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::escape {
namespace {

constexpr int largest_size = 40;
/// Mines that may not touch cannot be laid at random much closer than this.
constexpr int cells_per_mine = 6;

std::optional<int> most_mines(const Options& options) {
    return square_board(options).area() / cells_per_mine;
}

std::optional<int> usual_mines(const Options& options) {
    return options.integer("size");
}

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"), NumberOption{.min = 8, .max = largest_size, .usual = 12}},
                  {"mines", say("Mines"),
                   NumberOption{.min = 2,
                                .max = largest_size * largest_size / cells_per_mine,
                                .usual = 12,
                                .max_given = most_mines,
                                .usual_given = usual_mines}}},
        .quick_rows = {quick_sizes({12, 24, 36})},
    };
}

}  // namespace

GameModel model() {
    return {.id = "escape",
            .name = say("Escape"),
            .summary = say("Lure two robots onto the mines"),
            .pace = Pace::real_time,
            .options = options(),
            .seat_count = always_seats<1>,
            .deal = deal_mines,
            .start = start_with<Position>,
            .bot = choose_input,
            .length_cap = arcade_length_cap,
            .ranking = Ranking{.judge = fastest_win}};
}

}  // namespace parlour::escape
