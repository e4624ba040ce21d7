#include "games/gomoku/appraise.h"
#include "games/gomoku/bot.h"
#include "games/gomoku/editing.h"
#include "games/gomoku/rules.h"
#include "games/gomoku/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::gomoku {
namespace {

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"),
                   NumberOption{.min = winning_length, .max = largest_size, .usual = 19}},
                  {"five", say("A win takes"),
                   ChoiceOption{
                       {{"exact", say("Exactly five")}, {"or-more", say("Five or more")}}}},
                  {"wrap", say("Lines run across the edges"), FlagOption{}}},
        .presets = {{"house", say("House"), "size=19 five=exact"},
                    {"standard", say("Standard"), "size=15 five=exact"},
                    {"freestyle", say("Freestyle"), "size=15 five=or-more"}},
        .quick_rows = {quick_sizes({15, 19})},
    };
}

}  // namespace

GameModel model() {
    return {.id = "gomoku",
            .name = say("Gomoku"),
            .summary = say("Be the first to get five in a row"),
            .options = options(),
            .start = start_with<Position>,
            .bot = Computer(),
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit};
}

}  // namespace parlour::gomoku
