#include "games/bomber/bot.h"
#include "games/bomber/dealer.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::bomber {
namespace {

constexpr int largest_size = 30;
constexpr int cells_per_enemy = 4;

std::optional<int> most_enemies(const Options& options) {
    return square_board(options).area() / cells_per_enemy;
}

/// A third of the size, to the nearest.
std::optional<int> usual_enemies(const Options& options) {
    return (options.integer("size") + 1) / 3;
}

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"), NumberOption{.min = 5, .max = largest_size, .usual = 10}},
                  {"enemies", say("Enemies"),
                   NumberOption{.min = 1,
                                .max = largest_size * largest_size / cells_per_enemy,
                                .usual = 3,
                                .max_given = most_enemies,
                                .usual_given = usual_enemies}}},
        .quick_rows = {quick_sizes({5, 10, 20})},
    };
}

std::string deal(const Options& options, Random& random) {
    return deal_board(square_board(options), options.integer("enemies"), random);
}

}  // namespace

GameModel model() {
    return {.id = "bomber",
            .name = say("Bomber"),
            .summary = say("Drop a bomb in their path, and run"),
            .pace = Pace::real_time,
            .options = options(),
            .seat_count = always_seats<1>,
            .deal = deal,
            .start = start_with<Position>,
            .bot = choose_input,
            .length_cap = arcade_length_cap,
            .ranking = Ranking{.judge = fastest_win}};
}

}  // namespace parlour::bomber
