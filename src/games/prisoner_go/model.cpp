#include "games/prisoner_go/appraise.h"
#include "games/prisoner_go/bot.h"
#include "games/prisoner_go/editing.h"
#include "games/prisoner_go/rules.h"
#include "games/prisoner_go/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::prisoner_go {
namespace {

std::optional<int> usual_rounds_given(const Options& earlier) {
    const int side = earlier.integer("size");
    return side * side / 2;
}

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"),
                   NumberOption{.min = 5, .max = goban::largest_size, .usual = 9}},
                  {"rounds", say("Rounds"),
                   NumberOption{
                       .min = 1, .max = 1000, .usual = 40, .usual_given = usual_rounds_given}}},
        .quick_rows = {quick_sizes({9, 13, 19})},
    };
}

}  // namespace

GameModel model() {
    return {.id = "prisoner-go",
            .name = say("Prisoner Go"),
            .summary = say("Capture more stones before the rounds run out"),
            .options = options(),
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit};
}

}  // namespace parlour::prisoner_go
