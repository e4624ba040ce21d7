#include "table/leaving.h"

namespace parlour {

bool has_left(const History& history, Seat seat) {
    for (int index = 0; index < history.depth(); ++index) {
        const Step& step = history.step(index);
        const bool leaves = step.kind == Step::Kind::resignation ||
                            step.kind == Step::Kind::timeout || step.kind == Step::Kind::forfeit;
        if (leaves && step.seat == seat) return true;
    }
    return false;
}

SeatSet remaining(const History& history, SeatSet seats) {
    for (const Seat seat : seats.list()) {
        if (has_left(history, seat)) seats.erase(seat);
    }
    return seats;
}

}  // namespace parlour
