#include "games/labyrinth/maze.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "games/common/user_files/plain_text.h"
#include "games/common/walking/walls.h"
#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {
namespace {

struct Row {
    int line = 0;
    std::string signs;
};

/// A title or a remark, as against a row with a slip in it.
bool is_wording(std::string_view signs) {
    const auto maze_signs = std::ranges::count(signs, '#') + std::ranges::count(signs, '.');
    return 2 * maze_signs < std::ssize(signs);
}

std::vector<Row> rows_in(std::string_view text) {
    std::string plain = plain_text(text);
    if (plain.find_first_not_of("#./") == std::string::npos) std::ranges::replace(plain, '/', '\n');
    std::vector<Row> rows;
    std::optional<int> words_below;
    int line = 0;
    for (const std::string_view content : split(plain, '\n')) {
        Row row{++line, std::string(content)};
        std::erase_if(row.signs, [](char sign) {
            return value_separators.find(sign) != std::string_view::npos;
        });
        if (row.signs.empty()) continue;
        if (is_wording(row.signs)) {
            if (!rows.empty() && !words_below) words_below = line;
            continue;
        }
        if (words_below)
            throw Error(say("line {0} has words in the midst of the maze", *words_below));
        if (const auto slip = row.signs.find_first_not_of("#."); slip != std::string::npos) {
            throw Error(say("line {0}: cell {1} is neither # nor .", line, slip + 1));
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

Size size_of(const std::vector<Row>& rows) {
    if (rows.empty()) throw Error(say("it has no rows of # and ."));
    const Row& first = rows.front();
    for (const Row& row : rows) {
        if (row.signs.size() == first.signs.size()) continue;
        throw Error(say("line {0} is {1} wide, but line {2} is {3} wide", row.line,
                        row.signs.size(), first.line, first.signs.size()));
    }
    const Size size{static_cast<int>(first.signs.size()), static_cast<int>(rows.size())};
    const auto [least, most] = std::minmax(size.width, size.height);
    if (least >= shortest_side && most <= CellSet::max_side) return size;
    throw Error(say("a maze has from {0} to {1} cells a side, not {2} by {3}", shortest_side,
                    CellSet::max_side, size.width, size.height));
}

}  // namespace

CellSet read_maze(std::string_view text) {
    const std::vector<Row> rows = rows_in(text);
    const Size size = size_of(rows);
    CellSet floor(size);
    for (const Cell cell : size) {
        if (rows[cell.y].signs[cell.x] == '.') floor.insert(cell);
    }
    if (!floor.contains(entrance_of(size)) ||
        !reachable(floor, entrance_of(size)).contains(exit_of(size))) {
        throw Error(say("there is no way out, from the bottom left corner to the top right"));
    }
    return floor;
}

std::string write_maze(const CellSet& floor) {
    return join(floor_rows(floor), "/");
}

}  // namespace parlour::labyrinth
