#include "games/reversi/appraise.h"
#include "games/reversi/bot.h"
#include "games/reversi/editing.h"
#include "games/reversi/rules.h"
#include "games/reversi/solve.h"
#include "games/reversi/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::reversi {
namespace {

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"),
                   NumberOption{.min = 4, .max = largest_side, .usual = 8, .step = 2}}},
        .presets = {{"standard", say("Standard"), "size=8"}, {"house", say("House"), "size=10"}},
        .quick_rows = {quick_sizes({8, 10, 20, 30})},
    };
}

}  // namespace

GameModel model() {
    return {.id = "reversi",
            .name = say("Reversi"),
            .summary = say("Enclose discs to turn them to your colour"),
            .options = options(),
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit,
            .solve = solve};
}

}  // namespace parlour::reversi
