#include "games/minesweeper/layout.h"

#include "core/error.h"
#include "core/text.h"
#include "games/common/board/cell_names.h"
#include "games/minesweeper/sight.h"

namespace parlour::minesweeper {

Layout Layout::read(std::string_view text, const Order& order) {
    const auto names = words(text);
    if (std::ssize(names) != order.mine_count) {
        throw Error(say_count(order.mine_count, "there should be {0} mine, not {1}",
                              "there should be {0} mines, not {1}", names.size()));
    }
    Layout layout(order.size);
    for (const std::string_view name : names) {
        const auto cell = parse_cell(name);
        if (!cell || !order.size.contains(*cell)) {
            throw Error(say("the mine at {0} is not on the board", quote(name)));
        }
        if (layout.has_mine(*cell)) throw Error(say("there are two mines at {0}", name));
        if (touches(*cell, order.first)) {
            throw Error(say("the mine at {0} is too near the first cell uncovered", name));
        }
        layout.toggle(*cell);
    }
    return layout;
}

std::string Layout::text() const {
    std::vector<Cell> mined;
    for (const Cell cell : mines_.size()) {
        if (has_mine(cell)) mined.push_back(cell);
    }
    return cell_names(mined);
}

void Layout::toggle(Cell cell) {
    mines_[cell] ^= 1U;
    for (const Cell next : neighbours(mines_.size(), cell)) {
        numbers_[next] += has_mine(cell) ? 1 : -1;
    }
}

}  // namespace parlour::minesweeper
