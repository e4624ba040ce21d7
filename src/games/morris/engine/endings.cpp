#include "games/morris/engine/endings.h"

#include "games/assets.h"

namespace parlour::morris {
namespace {

/// Four turns, a mirror, and swapping the inner square with the outer.
constexpr int symmetry_count = 16;

Points transformed(Points men, int symmetry) {
    Points image;
    for (const Point man : men) {
        const int square = man / square_points;
        const int place = ((symmetry & 4) != 0 ? -man : man) + 2 * symmetry;
        image |= Points::of(((symmetry & 8) != 0 ? 2 - square : square) * square_points +
                            (place & (square_points - 1)));
    }
    return image;
}

/// Its place among all trios, in the combinatorial number system.
int rank_of(Points trio) {
    auto man = trio.begin();
    const Point low = *man;
    ++man;
    const Point middle = *man;
    ++man;
    const Point high = *man;
    return low + middle * (middle - 1) / 2 + high * (high - 1) * (high - 2) / 6;
}

struct Shape {
    int number = -1;
    int symmetry = 0;  ///< Takes the trio to the first one of its shape.
};

/// By rank.
std::vector<Shape> find_shapes() {
    std::vector<Shape> shapes(trio_count);
    int found = 0;
    for (const Points trio : all_trios()) {
        Shape& shape = shapes[rank_of(trio)];
        int first = rank_of(trio);
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            const int rank = rank_of(transformed(trio, symmetry));
            if (rank >= first) continue;
            first = rank;
            shape = {shapes[rank].number, symmetry};
        }
        if (shape.number < 0) shape.number = found++;
    }
    return shapes;
}

int table_of(Variant variant) {
    if (variant.flying) return 0;
    return variant.blocked_passes ? 2 : 1;
}

}  // namespace

std::vector<Points> all_trios() {
    std::vector<Points> trios;
    for (int high = 0; high < point_count; ++high) {
        for (int middle = 0; middle < high; ++middle) {
            for (int low = 0; low < middle; ++low) trios.push_back(Points::of(low, middle, high));
        }
    }
    return trios;
}

int ending_index(Points movers, Points others) {
    static const std::vector<Shape> shapes = find_shapes();
    const Shape shape = shapes[rank_of(movers)];
    return shape.number * trio_count + rank_of(transformed(others, shape.symmetry));
}

search::Value ending_value(const Board& board) {
    static const std::string_view tables = find_asset("morris/endings.bin");
    const int index = ending_index(board.men(board.mover()), board.men(opponent(board.mover())));
    const auto entry =
        static_cast<std::uint8_t>(tables.at(table_of(board.variant()) * endings_per_table + index));
    if (entry == 0) return 0;
    const int turns = entry - 1;
    return turns % 2 == 1 ? search::win - turns : turns - search::win;
}

}  // namespace parlour::morris
