#include "games/assembly_line/bot.h"
#include "games/assembly_line/rules.h"
#include "games/assembly_line/tutor.h"
#include "table/game_model.h"
#include "table/sealed.h"
#include "table/state_of.h"

namespace parlour::assembly_line {

GameModel model() {
    return {
        .id = "assembly-line",
        .name = say("Assembly line"),
        .summary = say("Guess their number to stop the line"),
        .pace = Pace::secret_turns,
        .options = {.specs = {{"size", say("Size"), NumberOption{.min = 2, .max = 16, .usual = 8}},
                              {"legs", say("Legs"), NumberOption{.min = 1, .max = 2, .usual = 2}}},
                    .presets = {{"standard", say("Two legs"), "legs=2"},
                                {"house", say("One leg"), "legs=1"}},
                    .quick_rows = {quick_sizes({8, 12, 16})}},
        .deal = deal_line,
        .start = start_with<Sealed<Position>>,
        .bot = choose_pick,
        .tutor = tutor};
}

}  // namespace parlour::assembly_line
