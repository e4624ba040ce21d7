#include "games/bomber/bot.h"
#include "games/bomber/dealer.h"
#include "games/common/board/square_board.h"
#include "games/common/walking/against_the_clock.h"
#include "games/common/walking/crowd_options.h"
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
    return against_the_clock({.id = "bomber",
                              .name = say("Bomber"),
                              .summary = say("Drop a bomb in their path, and run"),
                              .options = options(),
                              .deal = deal,
                              .start = start_with<Position>,
                              .bot = choose_input});
}

}  // namespace parlour::bomber
