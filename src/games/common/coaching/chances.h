#pragma once

#include <algorithm>
#include <cmath>

#include "search/alpha_beta.h"
#include "table/appraisal.h"

/// From a search's values to winning chances. bench/programs/review_figures fits each game's scale.
namespace parlour {

/// The chances with this lead, where each `scale` of it makes the odds e times as good. They stop
/// short of 0 and 1, which are for proofs.
[[nodiscard]] inline double chances_with(double lead, double scale) {
    return std::clamp(1 / (1 + std::exp(-lead / scale)), 0.002, 0.998);
}

/// The inverse of search::outlook_of(), for a search that tells only its outlook.
[[nodiscard]] inline search::Value value_of_outlook(double outlook) {
    const double clear_lead = 1 / search::outlook_of(1) - 1;
    const double size = std::min(std::abs(outlook), search::outlook_of(search::win));
    return static_cast<search::Value>(
        std::lround(std::copysign(clear_lead * size / (1 - size), outlook)));
}

/// For a proof that the final margin has this sign.
[[nodiscard]] inline Appraisal proved_appraisal(int margin, std::string action) {
    return {.chances = (std::clamp(margin, -1, 1) + 1) / 2.0,
            .action = std::move(action),
            .exact = true};
}

/// For the value of a search that tried every move, and has just ended.
[[nodiscard]] inline Appraisal appraisal_of(search::Value value, double scale, std::string action,
                                            const Thinking& thinking) {
    if (!search::is_decided(value)) return {chances_with(value, scale), std::move(action)};
    // A search that is cut short may have refuted its favourite, and not yet tried the others.
    if (value < 0 && thinking.exhausted()) return {chances_with(-1, 1), std::move(action)};
    return proved_appraisal(value, std::move(action));
}

/// As deep as the thinking allows, with no noise.
template <template <class> class Search = search::AlphaBeta, search::Searchable Board>
[[nodiscard]] search::Line<typename Board::Move> plain_search(Board& board, Thinking& thinking,
                                                              search::Depths depths = {.sure = 1}) {
    constexpr int log2_table_entries = 16;
    std::vector<search::Rated<typename Board::Move>> candidates;
    for (const auto move : board.moves()) candidates.push_back({move, 0});
    search::TranspositionTable<typename Board::Move> table(log2_table_entries,
                                                           thinking.budget().memory);
    return Search<Board>(board, thinking, table).best(std::move(candidates), depths);
}

}  // namespace parlour
