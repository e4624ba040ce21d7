#pragma once

#include <vector>

#include "games/gomoku/engine/root_search.h"

namespace parlour::gomoku {

/// One move of a game that the search played against itself, and what it made of the position that
/// followed. A file of games is an array of these.
struct Note {
    enum Kind : std::int16_t {
        freestyle_start,
        exact_start,
        main_line,
        /// A careless move that was taken back: the search meets far more of those than good ones.
        detour,
    };
    static constexpr int certain = 10'000;

    Kind kind;
    std::int16_t move;
    std::int16_t best = no_point;  ///< no_point where there is nothing to learn.
    std::int16_t chance = 0;       ///< That the mover wins, up to `certain`.
};

inline constexpr Size training_size{15, 15};

[[nodiscard]] const SearchBoard& empty_board(bool overlines_win);

/// Plays with a fixed number of nodes a move.
class SelfPlayer {
public:
    SelfPlayer(const Network& network, int nodes, Seed seed)
        : network_(network), nodes_(nodes), random_(seed) {}

    [[nodiscard]] std::vector<Note> play_game();
    /// Random stones near the middle, after which the search finds neither side ahead.
    [[nodiscard]] std::vector<Point> balanced_opening();

private:
    [[nodiscard]] search::Rated<Point> think(SearchBoard& board, int nodes);
    [[nodiscard]] std::vector<Point> scatter(SearchBoard& board, int stones, int spread);
    [[nodiscard]] std::vector<Point> playable_opening(SearchBoard& board);
    [[nodiscard]] std::optional<Note> try_detour(SearchBoard board);

    const Network& network_;
    int nodes_;
    Random random_;
    SharedTable table_{std::size_t{4} << 20};
};

}  // namespace parlour::gomoku
