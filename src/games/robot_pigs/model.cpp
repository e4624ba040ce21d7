#include "games/robot_pigs/bot.h"
#include "games/robot_pigs/rules.h"
#include "games/robot_pigs/tutor.h"
#include "table/game_model.h"
#include "table/sealed.h"
#include "table/state_of.h"

namespace parlour::robot_pigs {

GameModel model() {
    return {.id = "robot-pigs",
            .name = say("Robot pigs"),
            .summary = say("Program your pig in secret, then watch the duel"),
            .pace = Pace::secret_turns,
            .options = {.specs = {{"size", say("Size"),
                                   NumberOption{.min = 4, .max = 16, .usual = 8, .step = 2}}},
                        .quick_rows = {quick_sizes({4, 8, 16})}},
            .start = start_with<Sealed<Position>>,
            .bot = choose_program,
            .tutor = tutor};
}

}  // namespace parlour::robot_pigs
