#include "table/any_table.h"

namespace parlour {

int AnyTable::listen(Listener listener) {
    listeners_[++listeners_made_] = std::move(listener);
    return listeners_made_;
}

std::optional<Seat> AnyTable::seat_on_clock() const {
    if (over()) return std::nullopt;
    for (const Seat seat : to_move().list()) {
        if (players()[seat].is_person()) return seat;
    }
    return to_move().first();
}

void AnyTable::announce(const TableEvent& event) const {
    for (const auto& [number, listener] : listeners_) listener(event);
}

}  // namespace parlour
