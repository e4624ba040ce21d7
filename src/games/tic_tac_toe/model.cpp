#include "games/tic_tac_toe/bot.h"
#include "games/tic_tac_toe/rules.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::tic_tac_toe {

GameModel model() {
    return {.id = "tic-tac-toe",
            .name = say("Tic-tac-toe"),
            .summary = say("Be the first to get three in a row"),
            .start = start_with<Position>,
            .bot = choose_move};
}

}  // namespace parlour::tic_tac_toe
