// Solves every morris ending of three men against three, backwards from the last turn.
// Usage: morris_endings src/games/morris/endings.bin

#include <iostream>

#include "core/error.h"
#include "games/morris/engine/endings.h"
#include "store/files.h"

namespace parlour::morris {
namespace {

/// See ending_index().
using Table = std::vector<std::uint8_t>;

struct Unsolved {
    Board board;
    int index;
};

/// One board for each entry of a table.
std::vector<Unsolved> all_boards(Variant variant) {
    std::vector<Unsolved> boards;
    std::vector<bool> listed(endings_per_table);
    const std::vector<Points> trios = all_trios();
    for (const Points movers : trios) {
        for (const Points others : trios) {
            if (!(movers & others).empty()) continue;
            const int index = ending_index(movers, others);
            if (!listed[index]) boards.push_back({{variant, movers, others}, index});
            listed[index] = true;
        }
    }
    return boards;
}

/// Whether the game ends in so many turns, when the table has all the boards that end sooner.
bool ends_in(int turns, const Board& board, const Table& table) {
    if (turns == 0) return board.ending({}) != Ending::none;
    const auto leaves = [&](Move move) {
        Board next = board;
        next.play(move);
        // A mill leaves the other seat two men, so it has lost in no turns.
        return (next.removal_due() ? 1 : table[ending_index(next.men(1), next.men(0))]) - 1;
    };
    if (turns % 2 == 1) {
        return std::ranges::any_of(board.moves(),
                                   [&](Move move) { return leaves(move) == turns - 1; });
    }
    return std::ranges::all_of(board.moves(), [&](Move move) { return leaves(move) % 2 == 1; });
}

Table solve(Variant variant) {
    Table table(endings_per_table);
    std::vector<Unsolved> open = all_boards(variant);
    for (int turns = 0;; ++turns) {
        // A round reads only wins and writes only losses, or the reverse, so one table will do.
        const auto solved = std::erase_if(open, [&](const Unsolved& unsolved) {
            if (!ends_in(turns, unsolved.board, table)) return false;
            table[unsolved.index] = static_cast<std::uint8_t>(turns + 1);
            return true;
        });
        if (solved > 0 || turns == 0) continue;
        std::cout << "The longest ending takes " << turns - 1 << " turns.\n";
        return table;
    }
}

}  // namespace
}  // namespace parlour::morris

int main(int count, char** arguments) {
    using namespace parlour;
    try {
        if (count != 2) throw Error(say("usage: morris_endings FILE"));
        std::string tables;
        for (const morris::Variant variant : morris::ending_variants) {
            const morris::Table table = morris::solve(variant);
            tables.append(table.begin(), table.end());
        }
        write_file(arguments[1], tables);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
