#include "games/common/flight/model.h"

#include "games/asteroids/rules.h"

namespace parlour::asteroids {

GameModel model() {
    return flight::model_of<Sight>("asteroids", say("Asteroids"),
                                   say("Find the gap in a thickening storm"),
                                   {.horizon_ticks = 150, .home = launch_cell});
}

}  // namespace parlour::asteroids
