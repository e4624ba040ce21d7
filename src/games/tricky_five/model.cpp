#include "games/tricky_five/appraise.h"
#include "games/tricky_five/bot.h"
#include "games/tricky_five/editing.h"
#include "games/tricky_five/rules.h"
#include "games/tricky_five/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::tricky_five {

GameModel model() {
    const NumberOption size{.min = winning_length, .max = longest_side, .usual = 10};
    return {.id = "tricky-five",
            .name = say("Tricky five"),
            .summary = say("Five in a row, but threes and fours cost you"),
            .options = {.specs = {{"size", say("Size"), size}},
                        .quick_rows = {quick_sizes({10, 20, 30})}},
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit};
}

}  // namespace parlour::tricky_five
