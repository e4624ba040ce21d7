#include "games/go/count.h"

#include <algorithm>

#include "games/go/seki.h"

namespace parlour::go {
namespace {

using goban::Stones;

Stones territory_of(const Stones& living) {
    Stones owners(living.size(), Mark::none);
    for (const goban::Block& region : goban::blocks_of(living)) {
        if (region.mark != Mark::none || region.border.empty()) continue;
        const Mark owner = living[region.border.front()];
        if (region.touching(living, owner) < std::ssize(region.border)) continue;
        for (const Cell point : region.points) owners[point] = owner;
    }
    return owners;
}

int count_of(const Stones& marks, Seat seat) {
    return static_cast<int>(std::ranges::count(marks.values(), mark_of(seat)));
}

}  // namespace

Count::Count(const goban::Board& board, const CellSet& dead, const Terms& terms) {
    Stones living = board.stones();
    for (const Cell point : dead.cells()) living[point] = Mark::none;
    owners = territory_of(living);
    if (!terms.seki_has_territory) {
        for (const Cell eye : eyes_in_seki(board.stones(), living, owners))
            owners[eye] = Mark::none;
    }
    for (const Seat seat : {goban::black, goban::white}) {
        const Seat other = opponent(seat);
        points[seat] = count_of(owners, seat);
        living_stones[seat] = count_of(living, seat);
        prisoners[seat] =
            board.prisoners(seat) + count_of(board.stones(), other) - count_of(living, other);
        const int stones = terms.scoring == Scoring::area ? living_stones[seat] : prisoners[seat];
        hundredths[seat] = (points[seat] + stones) * whole_point;
    }
    hundredths[goban::white] += terms.komi;
}

}  // namespace parlour::go
