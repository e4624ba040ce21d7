#include "games/common/goban/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/common/goban/notation.h"

namespace parlour::goban {
namespace {

constexpr std::array<std::string_view, 2> prisoner_words{"prisoners-1", "prisoners-2"};
constexpr int most_prisoners = 9999;

}  // namespace

EditSyntax edit_syntax() {
    return {.counts = {{prisoner_words[black], 0, most_prisoners},
                       {prisoner_words[white], 0, most_prisoners}}};
}

void set_up(Board& board, const Edit& edit) {
    for (const auto& [point, mark] : edit.marks) board.set_up(point, mark);
    for (const Seat seat : {black, white}) {
        board.set_prisoners(seat, edit.count_or(prisoner_words[seat], board.prisoners(seat)));
    }
}

Refusal check_liberties(const Stones& stones) {
    for (const Block& group : groups_of(stones)) {
        if (group.touching(stones, Mark::none) > 0) continue;
        return say("the group at {0} would have no liberty",
                   point_name(group.points.front(), stones.size()));
    }
    return allowed;
}

EditKit edit_kit_of(const Board& board) {
    EditKit kit =
        grid_kit(board.stones(), [&](Cell point) { return point_name(point, board.size()); });
    for (const Seat seat : {black, white}) {
        kit.counts.push_back({std::string(prisoner_words[seat]), say("prisoners taken"), seat,
                              board.prisoners(seat), 0, most_prisoners});
    }
    kit.problem = check_liberties(board.stones());
    return kit;
}

}  // namespace parlour::goban
