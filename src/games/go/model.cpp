#include "games/go/appraise.h"
#include "games/go/bot.h"
#include "games/go/editing.h"
#include "games/go/handicap.h"
#include "games/go/rules.h"
#include "games/go/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::go {
namespace {

std::optional<int> most_handicap_given(const Options& earlier) {
    return most_handicap(earlier.integer("size"));
}

std::optional<int> usual_komi_given(const Options& earlier) {
    return earlier.integer("handicap") > 0 ? std::optional(whole_point / 2) : std::nullopt;
}

OptionSchema options() {
    constexpr int most_komi = goban::largest_size * goban::largest_size * whole_point;
    return {
        .specs = {{"size", say("Size"),
                   NumberOption{.min = 2, .max = goban::largest_size, .usual = 9}},
                  {"handicap", say("Handicap"),
                   NumberOption{.max = 9, .except = 1, .max_given = most_handicap_given}},
                  {"komi", say("Komi"),
                   NumberOption{.min = -most_komi,
                                .max = most_komi,
                                .usual = 650,
                                .decimal = true,
                                .usual_given = usual_komi_given}},
                  {"scoring", say("Scoring"),
                   ChoiceOption{
                       {{"territory", say("Territory scoring")}, {"area", say("Area scoring")}}}},
                  {"ko", say("Repetition"),
                   ChoiceOption{{{"simple", say("Simple ko")}, {"superko", say("Superko")}}}},
                  {"captured-points", say("After a capture"),
                   ChoiceOption{{{"open", say("Captured points stay open")},
                                 {"closed", say("Captured points are closed")}}}}},
        .presets = {{"japanese", say("Japanese"),
                     "size=9 komi=6.5 scoring=territory ko=simple captured-points=open"},
                    {"chinese", say("Chinese"),
                     "size=9 komi=7.5 scoring=area ko=superko captured-points=open"},
                    {"house", say("House"),
                     "size=9 komi=0 scoring=territory ko=simple captured-points=closed"}},
        .quick_rows = {quick_sizes({9, 13, 19})},
    };
}

/// The house game, on a board of any size, is opened by the computer.
Starter starter(const Options& options) {
    const bool house = options.word("captured-points") == "closed" &&
                       options.hundredths("komi") == 0 && options.integer("handicap") == 0;
    return house ? Starter::program : Starter::chosen;
}

}  // namespace

GameModel model() {
    return {.id = "go",
            .name = say("Go"),
            .summary = say("Surround more of the board"),
            .options = options(),
            .starter = starter,
            .start = start_with<Position>,
            .bot = Computer(),
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit};
}

}  // namespace parlour::go
