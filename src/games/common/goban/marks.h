#pragma once

#include <bit>

#include "games/common/goban/chains.h"

/// Sets of the eight spots around one, worked out all at once. Playouts spend most of their time on
/// branches that cannot be predicted, and these need none.
namespace parlour::goban {

/// The low bit of each chosen spot's place in Chains::around().
using Marks = unsigned;
inline constexpr Marks all_marks = 0x5555;
inline constexpr Marks side_marks = 0x1144;

[[nodiscard]] inline Marks marks_of(const Chains& board, Spot centre, int content) {
    const unsigned difference = board.around(centre) ^ content * all_marks;
    return ~(difference | difference >> 1) & all_marks;
}

[[nodiscard]] inline Marks sides_with(const Chains& board, Spot centre, int content) {
    return marks_of(board, centre, content) & side_marks;
}

/// The sides with no chain of more than `most` liberties.
[[nodiscard]] inline Marks tight_sides(const Chains& board, Spot centre, int most) {
    const auto tight = [&](int side) { return Marks{board.liberties(centre + side) <= most}; };
    return tight(-stride) << 12 | tight(-1) << 8 | tight(1) << 6 | tight(stride) << 2;
}

/// The sides where `seat` has a chain of at most `most` liberties.
[[nodiscard]] inline Marks weak_sides(const Chains& board, Spot centre, Seat seat, int most) {
    return marks_of(board, centre, seat) & tight_sides(board, centre, most);
}

[[nodiscard]] constexpr bool has_several(Marks marks) {
    return (marks & (marks - 1)) != 0;
}

/// Without a special instruction, which not every x86-64 has, this beats std::popcount.
[[nodiscard]] constexpr int count_marks(Marks marks) {
    const unsigned in_fours = (marks + (marks >> 2)) & 0x3333;
    return static_cast<int>(in_fours * 0x1111 >> 12 & 0xf);
}

/// There must be a mark.
[[nodiscard]] constexpr Spot first_marked(Spot centre, Marks marks) {
    return centre + surroundings[surroundings.size() - 1 - std::countr_zero(marks) / 2];
}

template <class Visit>
void for_each_marked(Spot centre, Marks marks, Visit visit) {
    for (; marks != 0; marks &= marks - 1) visit(first_marked(centre, marks));
}

}  // namespace parlour::goban
