#include "games/escape/dealer.h"

#include "core/error.h"
#include "games/common/board/cell_names.h"
#include "games/common/board/square_board.h"
#include "games/common/walking/reach.h"

namespace parlour::escape {
namespace {

constexpr int most_tries = 300;

/// Empty if the mines leave no room for each other.
std::optional<CellSet> random_mines(Size size, int count, Random& random) {
    CellSet mines(size);
    CellSet free = CellSet::all(size);
    const auto keep_clear_of = [&](Cell cell) {
        free.erase(cell);
        for (const Cell step : neighbour_offsets) {
            if (size.contains(cell + step)) free.erase(cell + step);
        }
    };
    const Chase start(mines);
    keep_clear_of(start.player.cell());
    for (const Chaser& chaser : start.chasers) keep_clear_of(chaser.cell);

    std::vector<Cell> sites = free.cells();
    random.shuffle(sites);
    for (const Cell site : sites) {
        if (!free.contains(site)) continue;
        mines.insert(site);
        keep_clear_of(site);
        if (--count == 0) return mines;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<Input>> find_win(const Chase& start) {
    constexpr int posts = 400;
    return find_lure(start, {fair_beat_ticks, posts});
}

std::string deal_mines(const Options& options, Random& random) {
    const int count = options.integer("mines");
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto mines = random_mines(square_board(options), count, random);
        if (mines && !is_won_by_standing_still(Chase(*mines)) && find_win(Chase(*mines))) {
            return cell_names(mines->cells());
        }
    }
    throw Error(say_count(count, "no fair board of this size with {0} mine was found",
                          "no fair board of this size with {0} mines was found"));
}

}  // namespace parlour::escape
