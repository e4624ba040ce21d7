#include "games/morris/engine/evaluation.h"

namespace parlour::morris {
namespace {

using search::Value;

constexpr Value man_value = 100;
constexpr Value slide_value = 10;
/// Most games are lost by being shut in, and that is settled while the men are placed.
constexpr Value early_slide_value = 24;
/// In place of slides, for a side that flies.
constexpr Value flying_value = 60;
/// A mill has been paid for with the man that it took, and now only ties up three men.
constexpr Value closed_mill_value = -10;
/// A mill that can be closed at once is nearly a man won, and so are two that cannot both be
/// blocked. A single one that the other side has time to block is worth little.
constexpr Value unstoppable_mill_value = 65;
constexpr Value threatened_mill_value = 12;

int count_slides(Points men, Points vacant) {
    const auto both = [vacant](Points one, Points other) {
        return std::popcount(std::uint64_t{(one & vacant).bits} << point_count |
                             (other & vacant).bits);
    };
    return both(clockwise(men), anticlockwise(men)) + both(inwards(men), outwards(men));
}

int count_mills(Points men) {
    if (in_mills(men).empty()) return 0;
    return (men & middles & clockwise(men) & anticlockwise(men)).size() +
           (men & inwards(men) & outwards(men)).size();
}

}  // namespace

Points closing_points(const Board& board, Seat seat) {
    const Points men = board.men(seat);
    // A man that slides must come from outside the line that it closes.
    const Points movers = board.in_hand(seat) > 0 || board.flies(seat) ? all_points : men;
    const Points behind = clockwise(men);
    const Points ahead = anticlockwise(men);
    const Points corners = ((clockwise(men & behind) & anticlockwise(movers)) |
                            (anticlockwise(men & ahead) & clockwise(movers))) -
                           middles;
    const Points sides = behind & ahead & (inwards(movers) | outwards(movers));
    const Points spokes = (inwards(men & inwards(men)) | outwards(men & outwards(men)) |
                           (inwards(men) & outwards(men))) &
                          (clockwise(movers) | anticlockwise(movers));
    return (corners | sides | spokes) & board.vacant();
}

Value strength(const Board& board, Seat seat) {
    const Value value = man_value * board.men_left(seat);
    if (board.flies(seat)) return value + flying_value;
    const Value each_slide = board.is_placing() ? early_slide_value : slide_value;
    return value + closed_mill_value * count_mills(board.men(seat)) +
           each_slide * count_slides(board.men(seat), board.vacant());
}

Value evaluate(const Board& board) {
    const Seat other = opponent(board.mover());
    Value lead = strength(board, board.mover()) - strength(board, other);
    const bool strikes_first = !closing_points(board, board.mover()).empty();
    if (strikes_first) lead += unstoppable_mill_value;
    if (const Points threats = closing_points(board, other); !threats.empty()) {
        lead -=
            !strikes_first && threats.size() > 1 ? unstoppable_mill_value : threatened_mill_value;
    }
    return lead;
}

}  // namespace parlour::morris
