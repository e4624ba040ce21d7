#include "games/bomber/bot.h"
#include "games/bomber/dealer.h"
#include "games/common/walking/crowd_options.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::bomber {
namespace {

constexpr Crowd enemies{.cells_each = 4, .usual_spacing = 3};

OptionSchema options() {
    return {.specs = crowd_options<enemies>({.min = 5, .max = 30, .usual = 10}, "enemies",
                                            say("Enemies")),
            .quick_rows = {quick_sizes({5, 10, 20})}};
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
