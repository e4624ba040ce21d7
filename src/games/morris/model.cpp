#include "games/morris/appraise.h"
#include "games/morris/bot.h"
#include "games/morris/editing.h"
#include "games/morris/rules.h"
#include "games/morris/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::morris {
namespace {

OptionSchema options() {
    return {
        .specs = {{"flying", say("The last three men can fly"), FlagOption{.usual = true}},
                  {"blocked", say("With no move left"),
                   ChoiceOption{{{"loses", say("A blocked side loses")},
                                 {"passes", say("A blocked side passes")}}}},
                  {"protect-mills", say("Men in mills are protected"), FlagOption{.usual = true}}},
        .presets = {{"standard", say("Standard"), "flying=true blocked=loses protect-mills=true"},
                    {"house", say("House"), "flying=false blocked=passes protect-mills=false"}},
    };
}

}  // namespace

GameModel model() {
    return {.id = "morris",
            .name = say("Nine men's morris"),
            .summary = say("Line up three men to take one"),
            .options = options(),
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit};
}

}  // namespace parlour::morris
