#pragma once

#include <array>
#include <limits>

#include "search/best_line.h"

/// Turns a search into six opponents, for any game of two sides with nothing hidden.
namespace parlour::search {

/// How well one level plays.
struct Skill {
    Depths depths;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    /// Each move seems better than it is by up to this much, so that no two games are alike.
    Value noise = 0;
    /// The chance, in percent, of playing on impulse, with no thought for the reply.
    int oversight = 0;
    int log2_table_entries = 8;
};

/// From the lowest level up.
using Ladder = std::array<Skill, highest_level>;

/// A turn and the reply to it: enough never to miss a win or a needed block.
inline constexpr int turn_and_reply = 2;

/// A game whose nodes are much cheaper or dearer than a microsecond may bring its own.
inline constexpr Ladder usual_ladder{{
    {.depths = {1, 1}, .noise = 100, .oversight = 70},
    {.depths = {1, 1}, .noise = 40, .oversight = 15},
    {.depths = {turn_and_reply, 2}, .noise = 30},
    {.depths = {turn_and_reply, 4}, .nodes = 1'500, .noise = 12, .log2_table_entries = 12},
    {.depths = {turn_and_reply, 12}, .nodes = 25'000, .noise = 4, .log2_table_entries = 15},
    {.depths = {turn_and_reply}, .noise = 3, .log2_table_entries = 18},
}};

/// impulses() rates moves as a beginner would who is busy with their own plans. It gives at least
/// one, and unlike moves() it includes those that ignore a threat.
template <class B>
concept Fallible = Searchable<B> && requires(const B& board) {
    { board.impulses() } -> std::same_as<std::vector<Rated<typename B::Move>>>;
};

template <class Move>
void add_noise(std::vector<Rated<Move>>& moves, Value noise, Random& random) {
    for (Rated<Move>& rated : moves) rated.value += random.between(0, noise);
}

/// The move of a player of thinking.level(). The game must not be over.
template <template <class> class Search = AlphaBeta, Fallible Board>
[[nodiscard]] Board::Move choose(Board& board, Thinking& thinking,
                                 const Ladder& ladder = usual_ladder) {
    using Move = Board::Move;
    const Skill& skill = ladder.at(thinking.level() - lowest_level);
    Random& random = thinking.random();
    thinking.report_outlook(outlook_of(board.evaluate()));

    if (random.percent(skill.oversight)) {
        auto impulses = board.impulses();
        add_noise(impulses, skill.noise, random);
        return std::ranges::max(impulses, {}, &Rated<Move>::value).move;
    }

    std::vector<Rated<Move>> candidates;
    for (const Move move : board.moves()) candidates.push_back({move, 0});
    if (candidates.size() == 1) return candidates.front().move;
    add_noise(candidates, skill.noise, random);
    thinking.limit_nodes(skill.nodes);
    const Line<Move> line =
        best_line<Search>(board, thinking, skill.log2_table_entries, candidates, skill.depths);
    thinking.report_outlook(outlook_of(line.value));
    return line.move;
}

}  // namespace parlour::search
