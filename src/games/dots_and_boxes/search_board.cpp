#include "games/dots_and_boxes/search_board.h"

#include "games/dots_and_boxes/endgame.h"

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

SearchBoard::SearchBoard(Web web, int lead, Thinking& thinking)
    : web_(std::move(web)), scratch_(web_), thinking_(thinking), now_{.lead = lead} {
    if (const auto runs = web_.runs(); !runs.empty()) now_.choice = runs.front();
    cuts_.resize(web_.string_count());
}

search::Value SearchBoard::value_of_margin(int margin) {
    return box_value * margin + winning_value * std::clamp(margin, -1, 1);
}

std::optional<search::Value> SearchBoard::result() const {
    // Not search::win, so that the computer goes on playing for every box.
    return web_.strings_left() == 0 ? std::optional(value_of_margin(now_.lead)) : std::nullopt;
}

search::Value SearchBoard::evaluate() const {
    thinking_.spend(web_.string_count() / looks_per_node);
    if (now_.choice || web_.has_safe_string()) return box_value * now_.lead;
    thinking_.spend(web_.string_count() / plays_per_node);
    scratch_ = web_;
    return value_of_margin(now_.lead + play_out_chains(scratch_));
}

SearchBoard::Moves SearchBoard::moves() const {
    Moves moves;
    if (now_.choice) {
        moves.push_back(static_cast<Move>(now_.choice->first));
        moves.push_back(static_cast<Move>(web_.double_deal(*now_.choice)));
        return moves;
    }
    thinking_.spend(web_.string_count() / looks_per_node);
    for (Move move = 0; move < web_.string_count() && moves.size() < most_safe_moves; ++move) {
        if (web_.is_safe(move)) moves.push_back(move);
    }
    if (moves.empty() || web_.strings_left() <= lines_for_short_sacrifice) add_sacrifices(moves);
    return moves;
}

void SearchBoard::add_sacrifices(Moves& moves) const {
    const bool long_too = moves.empty() || web_.strings_left() <= lines_for_long_sacrifice;
    Chains chains;
    web_.list_chains(chains);
    std::ranges::sort(chains, {}, &Chain::rank);
    chains.truncate(most_sacrifices);
    for (const Chain& chain : chains) {
        if (long_too || !chain.is_long()) moves.push_back(static_cast<Move>(chain.opening));
    }
}

int SearchBoard::cut(String string) {
    cuts_[now_.cuts++] = string;
    now_.cut_hash ^= mix(most_lines + string);
    const int boxes = web_.cut(string);
    now_.lead += boxes;
    return boxes;
}

void SearchBoard::take_from(Web::Coin coin) {
    if (!web_.last_tie(coin)) return;
    const Run run = web_.run_from(coin);
    const int kept = run.boxes >= run.price_of_control() ? run.price_of_control() : 0;
    for (int left = run.boxes; left > kept;) {
        const String string = *web_.last_tie(coin);
        left -= cut(string);
        coin = web_.other_end(string, coin);
    }
    if (kept > 0) now_.choice = web_.run_from(coin);
}

SearchBoard::Undo SearchBoard::make(Move move) {
    const Undo before = now_;
    now_.choice.reset();
    if (cut(move) == 0) {
        now_.mover = opponent(now_.mover);
        now_.lead = -now_.lead;
    }
    for (const Web::Coin coin : web_.ends(move)) take_from(coin);
    return before;
}

void SearchBoard::unmake(Move /*move*/, const Undo& undo) {
    while (now_.cuts > undo.cuts) web_.mend(cuts_[--now_.cuts]);
    now_ = undo;
}

}  // namespace parlour::dots_and_boxes
