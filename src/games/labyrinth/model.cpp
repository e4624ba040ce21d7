#include "games/common/walking/against_the_clock.h"
#include "games/labyrinth/bot.h"
#include "games/labyrinth/dealer.h"
#include "games/labyrinth/maze.h"
#include "games/labyrinth/rules.h"
#include "table/state_of.h"

namespace parlour::labyrinth {
namespace {

OptionSchema options() {
    const auto read = [](std::string_view text) { return write_maze(read_maze(text)); };
    return {
        .specs = {{"size", say("Size"),
                   ChoiceOption{{{"any", say("Any size")},
                                 {"8", say("8 × 8")},
                                 {"16", say("16 × 16")},
                                 {"24", say("24 × 24")}}}},
                  {"map", say("Maze"),
                   ChoiceOption{{{"random", say("Ready-made maze")}},
                                FileChoice{say("Own maze"), read}}}},
        .quick_rows = {quick_sizes({8, 16, 24})},
    };
}

}  // namespace

GameModel model() {
    return against_the_clock({.id = "labyrinth",
                              .name = say("Labyrinth"),
                              .summary = say("Find the way out before the dragon finds you"),
                              .options = options(),
                              .deal = deal_maze,
                              .start = start_with<Position>,
                              .bot = Autopilot{}});
}

}  // namespace parlour::labyrinth
