#include "games/morris/board.h"

namespace parlour::morris {

Points Board::removable() const {
    const Points enemies = men(opponent(mover_));
    const Points loose = enemies - in_mills(enemies);
    return variant_.mills_protected && !loose.empty() ? loose : enemies;
}

Ending Board::ending(std::span<const Key> trail) const {
    return ending(static_cast<int>(trail.size()),
                  std::ranges::count(trail, key()) >= drawing_repetitions);
}

Moves Board::moves() const {
    Moves moves;
    if (removal_due_) {
        for (const Point man : removable()) moves.push_back(Move::remove(man));
    } else if (in_hand(mover_) > 0) {
        for (const Point to : vacant()) moves.push_back(Move::place(to));
    } else {
        for (const Point from : men(mover_)) {
            for (const Point to : destinations(from)) moves.push_back(Move::shift(from, to));
        }
    }
    if (moves.empty()) moves.push_back(Move::pass());
    return moves;
}

}  // namespace parlour::morris
