#include "games/tanks/bot.h"
#include "games/tanks/dealer.h"
#include "games/tanks/rules.h"
#include "games/tanks/terrain.h"
#include "games/tanks/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::tanks {
namespace {

OptionSchema options() {
    const ChoiceOption terrain{
        {{"hills", say("Hills")}, {"flat", say("Flat")}, {"mountains", say("Mountains")}},
        FileChoice{say("Own terrain"),
                   [](std::string_view text) { return write_heights(read_terrain(text)); }}};
    return {.specs = {{"opponents", say("Opponents"),
                       NumberOption{.min = 1, .max = max_seats - 1, .usual = 1}},
                      {"terrain", say("Terrain"), terrain},
                      {"wind", say("Wind"), FlagOption{}}}};
}

}  // namespace

GameModel model() {
    return {.id = "tanks",
            .name = say("Tanks"),
            .summary = say("Find the range before they find yours"),
            .options = options(),
            .seat_count = tank_count,
            .deal = deal,
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor};
}

}  // namespace parlour::tanks
