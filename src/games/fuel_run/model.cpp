#include "games/common/flight/model.h"

#include "games/fuel_run/rules.h"

namespace parlour::fuel_run {

GameModel model() {
    return flight::model_of<Sight>(
        "fuel-run", say("Fuel run"), say("Ride ever faster, and keep the tank from running dry"),
        {.aim = flight::Tactics::Aim::collect, .horizon_ticks = 110, .home = starting_cell});
}

}  // namespace parlour::fuel_run
