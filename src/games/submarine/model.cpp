#include "games/common/flight/model.h"

#include "games/submarine/rules.h"

namespace parlour::submarine {

GameModel model() {
    return flight::model_of<Sight>("submarine", say("Submarine"),
                                   say("Slip between the sinking mines"),
                                   {.beat_ticks = 4, .horizon_ticks = 96, .home = diving_cell});
}

}  // namespace parlour::submarine
