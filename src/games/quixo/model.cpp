#include "games/quixo/appraise.h"
#include "games/quixo/bot.h"
#include "games/quixo/editing.h"
#include "games/quixo/rules.h"
#include "games/quixo/tablebase.h"
#include "games/quixo/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::quixo {
namespace {

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"),
                   NumberOption{.min = smallest_side, .max = largest_side, .usual = largest_side}},
                  {"players", say("Players"),
                   ChoiceOption{{{"2", say("Two players")}, {"4", say("Two teams of two")}}}}},
    };
}

}  // namespace

GameModel model() {
    return {.id = "quixo",
            .name = say("Quixo"),
            .summary = say("Push cubes until a line is yours"),
            .options = options(),
            .seat_count = [](const Options& chosen) { return chosen.integer("players"); },
            .starter = [](const Options&) { return Starter::lot; },
            .start = start_with<Position>,
            .bot = Computer(),
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit,
            .solve = solve,
            .review_solver = review_solver,
            .length_cap = 300};
}

}  // namespace parlour::quixo
