#include "games/common/goban/shapes.h"

#include <string_view>
#include <utility>

namespace parlour::goban {
namespace {

/// Three rows around the move at `*`. `X` is the mover's stone and `O` the other's; `x` and `o`
/// are anything but those. `.` is vacant, `#` the rim and `?` anything.
struct Shape {
    std::string_view rows;
    bool for_both_sides = true;
};

constexpr std::array<Shape, 13> shapes{{
    {"XOX .*. ???"},         // A hane that encloses.
    {"XO. .*. ?.?"},         // A hane that cannot be cut.
    {"XO? X*. ?.?"},         // A bend round the head.
    {"XOO .*. ?.?", false},  // A hane beside two stones.
    {".O. X*. ..."},         // A diagonal attachment.
    {"XO? O*o ?o?"},         // A cut that is not guarded.
    {"XO? O*X ???"},         // A cut after a peep.
    {"?X? O*O ooo"},         // A push between two stones.
    {"X.? O*? ###"},         // A chase along the edge.
    {"?X? x*O ###"},         // A block on the edge.
    {"?XO ?*? ###", false},  // A descent.
    {"?OX ?*o ###", false},  // A hane on the edge.
    {"?OX X*O ###", false},  // A cut on the edge.
}};

constexpr int bits_a_spot = 2;
constexpr int code_count = 1 << bits_a_spot * surroundings.size();

bool fits(char symbol, int content, Seat own) {
    switch (symbol) {
        case 'X': return content == own;
        case 'O': return content == opponent(own);
        case 'x': return content != own;
        case 'o': return content != opponent(own);
        case '.': return content == vacant;
        case '#': return content == rim;
        default: return true;
    }
}

using Symbols = std::array<char, surroundings.size()>;

/// The three bits of `symmetry` choose among the eight ways to turn and mirror a shape.
Symbols symbols_of(const Shape& shape, int symmetry) {
    Symbols symbols{};
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        Cell from = neighbour_offsets[index];
        if (symmetry & 1) from.x = -from.x;
        if (symmetry & 2) from.y = -from.y;
        if (symmetry & 4) std::swap(from.x, from.y);
        symbols[index] = shape.rows[4 * (from.y + 1) + from.x + 1];
    }
    return symbols;
}

/// For every filling of the eight spots, a bit for each seat that should play there.
class ShapeTable {
public:
    ShapeTable() {
        for (const Shape& shape : shapes) {
            for (int symmetry = 0; symmetry < 8; ++symmetry) {
                for (const Seat own : {black, white}) {
                    add(symbols_of(shape, symmetry), own, shape.for_both_sides ? 3 : 1 << own, 0);
                }
            }
        }
    }

    [[nodiscard]] bool suits(int code, Seat seat) const { return (seats_[code] >> seat & 1) != 0; }

private:
    void add(std::span<const char> symbols, Seat own, int seats, int code) {
        if (symbols.empty()) {
            seats_[code] |= static_cast<std::uint8_t>(seats);
            return;
        }
        for (const int content : {black, white, vacant, rim}) {
            if (!fits(symbols.front(), content, own)) continue;
            add(symbols.subspan(1), own, seats, code << bits_a_spot | content);
        }
    }

    std::array<std::uint8_t, code_count> seats_{};
};

}  // namespace

bool is_good_shape(const Chains& board, Spot move) {
    static const ShapeTable table;
    return table.suits(board.around(move), board.mover());
}

}  // namespace parlour::goban
