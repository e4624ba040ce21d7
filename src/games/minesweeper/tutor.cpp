#include "games/minesweeper/tutor.h"

#include "games/minesweeper/hint.h"
#include "games/minesweeper/solver/odds.h"

namespace parlour::minesweeper {
namespace {

std::vector<Estimate> mine_chances(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    // The mines are laid only once the first cell is chosen.
    if (seen.outcome || sight.count(Cover::open) == 0) return {};
    Logic logic(sight);
    logic.exhaust(Depth::pairs);
    const auto odds = exact_odds(logic, thinking);
    const Risks risks = odds && odds->layouts > 0 ? odds->risks : rough_risks(logic);
    std::vector<Estimate> chances;
    for (const Cell cell : sight.size()) {
        if (sight.tiles[cell].cover != Cover::open)
            chances.push_back({cell_name(cell), risks[cell]});
    }
    return chances;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain,
            .hint = give_hint,
            .estimate = mine_chances,
            .estimate_name = say("Mine probabilities")};
}

}  // namespace parlour::minesweeper
