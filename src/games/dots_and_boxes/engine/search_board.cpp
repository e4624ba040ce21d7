#include "games/dots_and_boxes/engine/search_board.h"

#include "games/dots_and_boxes/engine/endgame.h"

namespace parlour::dots_and_boxes {
namespace {

constexpr search::Value box_value = 20;
constexpr search::Value winning_value = 300;
/// While there are safe lines, a sacrifice is tried only with this few lines left. A short one can
/// change the count of long chains; a long one hardly ever helps.
constexpr int lines_for_short_sacrifice = 100;
constexpr int lines_for_long_sacrifice = 24;
/// How many strings can be looked at, or played out, in the time of one node.
constexpr int looks_per_node = 128;
constexpr int plays_per_node = 32;

}  // namespace

SearchBoard::SearchBoard(Web start, int lead, Thinking& thinking)
    : play_(std::move(start), lead), scratch_(play_.web()), thinking_(thinking) {}

search::Value SearchBoard::value_of_margin(int margin) {
    return box_value * margin + winning_value * std::clamp(margin, -1, 1);
}

std::optional<search::Value> SearchBoard::result() const {
    // Not search::win, so that the computer goes on playing for every box.
    return web().strings_left() == 0 ? std::optional(value_of_margin(now().lead)) : std::nullopt;
}

search::Value SearchBoard::evaluate() const {
    thinking_.spend(web().string_count() / looks_per_node);
    if (now().choice || web().has_safe_string()) return box_value * now().lead;
    thinking_.spend(web().string_count() / plays_per_node);
    scratch_ = web();
    return value_of_margin(now().lead + play_out_chains(scratch_));
}

SearchBoard::Moves SearchBoard::moves() const {
    Moves moves;
    if (now().choice) {
        moves.push_back(static_cast<Move>(now().choice->first));
        moves.push_back(static_cast<Move>(web().double_deal(*now().choice)));
        return moves;
    }
    thinking_.spend(web().string_count() / looks_per_node);
    for (Move move = 0; move < web().string_count() && moves.size() < most_safe_moves; ++move) {
        if (web().is_safe(move)) moves.push_back(move);
    }
    if (moves.empty() || web().strings_left() <= lines_for_short_sacrifice) add_sacrifices(moves);
    return moves;
}

void SearchBoard::add_sacrifices(Moves& moves) const {
    const bool long_too = moves.empty() || web().strings_left() <= lines_for_long_sacrifice;
    Chains chains;
    web().list_chains(chains);
    std::ranges::sort(chains, {}, &Chain::rank);
    chains.truncate(most_sacrifices);
    for (const Chain& chain : chains) {
        if (long_too || !chain.is_long()) moves.push_back(static_cast<Move>(chain.opening));
    }
}

}  // namespace parlour::dots_and_boxes
