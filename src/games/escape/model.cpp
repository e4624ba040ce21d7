#include "games/common/walking/against_the_clock.h"
#include "games/common/walking/crowd_options.h"
#include "games/escape/bot.h"
#include "games/escape/dealer.h"
#include "games/escape/rules.h"
#include "table/state_of.h"

namespace parlour::escape {
namespace {

/// Mines that may not touch cannot be laid at random much closer than this.
constexpr Crowd minefield{.fewest = 2, .cells_each = 6};

OptionSchema options() {
    return {.specs =
                crowd_options<minefield>({.min = 8, .max = 40, .usual = 12}, "mines", say("Mines")),
            .quick_rows = {quick_sizes({12, 24, 36})}};
}

}  // namespace

GameModel model() {
    return against_the_clock({.id = "escape",
                              .name = say("Escape"),
                              .summary = say("Lure two robots onto the mines"),
                              .options = options(),
                              .deal = deal_mines,
                              .start = start_with<Position>,
                              .bot = choose_input});
}

}  // namespace parlour::escape
