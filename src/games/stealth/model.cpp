#include "games/common/board/square_board.h"
#include "games/common/walking/against_the_clock.h"
#include "games/common/walking/crowd_options.h"
#include "games/stealth/bot.h"
#include "games/stealth/dealer.h"
#include "table/state_of.h"

namespace parlour::stealth {
namespace {

constexpr Crowd guards{.cells_each = 8, .usual_spacing = 4};

OptionSchema options() {
    return {
        .specs = crowd_options<guards>({.min = 5, .max = 30, .usual = 10}, "guards", say("Guards")),
        .quick_rows = {quick_sizes({5, 10, 20})}};
}

std::string deal(const Options& options, Random& random) {
    return deal_board(square_board(options), options.integer("guards"), random);
}

}  // namespace

GameModel model() {
    return against_the_clock({.id = "stealth",
                              .name = say("Stealth"),
                              .summary = say("Slip past the guards to the far door"),
                              .options = options(),
                              .deal = deal,
                              .start = start_with<Position>,
                              .bot = choose_input});
}

}  // namespace parlour::stealth
