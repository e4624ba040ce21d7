#pragma once

#include <string_view>
#include <vector>

#include "formats/sgf/values.h"

/// The Smart Game Format's brackets, FF[1] to FF[4], whatever the game.
namespace parlour::sgf {

// For each game. With these it also fits in a save.
inline constexpr int most_nodes = 100'000;
inline constexpr int most_values = 400'000;

struct Node {
    Properties properties;
    int parent = -1;
    int line = 0;
    std::vector<int> children;
};

/// In the order of the file, so the root is first and a parent comes before its children.
using Tree = std::vector<Node>;

/// One game of a collection, from its `(` to its `)`.
struct GameText {
    std::string_view text;
    int line = 1;
};

struct GameTexts {
    std::vector<GameText> games;
    bool has_other_text = false;  ///< Such as a mail's header.
};

/// Where the next game begins; npos if none does.
[[nodiscard]] std::size_t find_game_start(std::string_view text);
/// Checks the syntax and the limits of the whole file. Throws an Error that names the line.
[[nodiscard]] GameTexts split_games(std::string_view text);
/// The first `node_count` nodes of a game that split_games() gave.
[[nodiscard]] Tree parse_game(const GameText& game, int node_count = most_nodes);

}  // namespace parlour::sgf
