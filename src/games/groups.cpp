#include "games/groups.h"

#include <algorithm>

#include "games/catalog.h"

namespace parlour {

Group group_of(const GameModel& game) {
    static constexpr std::array in_catalog_order{
#define PARLOUR_GAME(game, group) Group::group,
#include "games/catalog.def"
#undef PARLOUR_GAME
    };
    const auto found =
        std::ranges::find(catalog(), game.id, [](const Game& known) { return known.model.id; });
    return in_catalog_order.at(found - catalog().begin());
}

Message group_name(Group group) {
    switch (group) {
        case Group::board: return say("Board games");
        case Group::duel: return say("Duels");
        case Group::puzzle: return say("Puzzles");
        case Group::arcade: break;
    }
    return say("Arcade");
}

}  // namespace parlour
