#include "games/groups.h"

#include "games/catalog.h"

namespace parlour {

Group group_of(const GameModel& game) {
    return find_game(game.id).group;
}

Message group_name(Group group) {
    switch (group) {
        case Group::board: return say("Board games");
        case Group::duel: return say("Duels");
        case Group::puzzle: return say("Puzzles");
        case Group::arcade: return say("Arcade");
        case Group::example: break;
    }
    return {};
}

}  // namespace parlour
