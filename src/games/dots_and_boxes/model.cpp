#include "games/dots_and_boxes/appraise.h"
#include "games/dots_and_boxes/bot.h"
#include "games/dots_and_boxes/editing.h"
#include "games/dots_and_boxes/engine/solver.h"
#include "games/dots_and_boxes/rules.h"
#include "games/dots_and_boxes/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::dots_and_boxes {

GameModel model() {
    return {.id = "dots-and-boxes",
            .name = say("Dots and boxes"),
            .summary = say("Join the dots, and close the most boxes"),
            .options = {.specs = {{"size", say("Size in dots"),
                                   NumberOption{.min = 2, .max = most_dots, .usual = 6}}},
                        .presets = {{"standard", say("Standard"), "size=6"},
                                    {"house", say("House"), "size=10"}},
                        .quick_rows = {quick_sizes({4, 6, 10, 20, 30})}},
            .start = start_with<Position>,
            .bot = choose_line,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit,
            .solve = solve,
            // Every game ends by itself, so the cap must never cut one short.
            .length_cap = most_lines + 1};
}

}  // namespace parlour::dots_and_boxes
