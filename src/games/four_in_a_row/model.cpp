#include "games/four_in_a_row/appraise.h"
#include "games/four_in_a_row/bot.h"
#include "games/four_in_a_row/editing.h"
#include "games/four_in_a_row/rules.h"
#include "games/four_in_a_row/solve.h"
#include "games/four_in_a_row/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::four_in_a_row {
namespace {

QuickRow sizes() {
    QuickRow row = quick_sizes({10, 20, 30}, {"width", "height"});
    row.picks.insert(row.picks.begin(), {say("{0} × {1}", 7, 6), "width=7 height=6"});
    return row;
}

OptionSchema options() {
    const auto side = [](int usual) {
        return NumberOption{.min = winning_length, .max = longest_side, .usual = usual};
    };
    return {
        .specs = {{"width", say("Width"), side(7)},
                  {"height", say("Height"), side(6)},
                  {"vertical", say("Four down a column win"), FlagOption{.usual = true}}},
        .presets = {{"standard", say("Standard"), "width=7 height=6 vertical=true"},
                    {"house", say("House"), "width=10 height=10 vertical=false"}},
        .quick_rows = {sizes()},
    };
}

}  // namespace

GameModel model() {
    return {.id = "four-in-a-row",
            .name = say("Four in a row"),
            .summary = say("Drop your discs, and line up four"),
            .options = options(),
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit,
            .solve = solve,
            .review_solver = review_solver};
}

}  // namespace parlour::four_in_a_row
