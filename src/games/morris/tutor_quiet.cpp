#include "games/morris/tutor_quiet.h"

#include "games/common/coaching/reasons.h"
#include "games/morris/engine/endings.h"

namespace parlour::morris {
namespace {

/// While nearly every move is safe, that is no reason to choose one.
constexpr int moves_per_pitfall = 5;

Message prevents_a_fork(const Choice& choice) {
    const Points forks = fork_points(choice.before, choice.other);
    if (forks.empty() || !fork_points(choice.after, choice.other).empty()) return {};
    return say("{0} stops your opponent from threatening two mills at once from {1}", choice.name,
               first_name(forks));
}

/// Whether the other seat can force a mill in two turns. The search is too small to be cut short.
bool risks_a_man(const Position& position, Seat other) {
    return turns_to_a_mill(position, other, 2, std::numeric_limits<int>::max()).has_value();
}

Message avoids_a_loss(const Choice& choice) {
    // With flights on both sides there are too many moves to try them all.
    if (choice.after.flies(0) && choice.after.flies(1)) return {};
    const Moves moves = choice.before.moves();
    const auto risky = std::ranges::count_if(
        moves, [&](Move move) { return risks_a_man(Choice(choice.from, move).to, choice.other); });
    if (moves_per_pitfall * risky < moves.size() || risks_a_man(choice.to, choice.other)) return {};
    return say_count(static_cast<int>(risky),
                     "{1} is careful: {0} other move would let your opponent force a mill",
                     "{1} is careful: {0} other moves would let your opponent force a mill",
                     choice.name);
}

/// By the table of endings, which knows nothing of the rules for a draw. Those may come to the
/// rescue of a lost game, but cannot spoil a drawn one.
Message holds_the_draw(const Choice& choice) {
    if (!is_three_against_three(choice.after) || ending_value(choice.after) != 0) return {};
    if (is_three_against_three(choice.before) && ending_value(choice.before) > 0) return {};
    const auto loses = [&](Move move) {
        const Choice rival(choice.from, move);
        return is_three_against_three(rival.after) && ending_value(rival.after) > 0;
    };
    if (std::ranges::none_of(choice.before.moves(), loses)) return {};
    return say("{0} keeps the draw in hand, in an ending where a wrong move can lose", choice.name);
}

Message nears_a_mill(const Choice& choice) {
    if (choice.before.in_hand(choice.seat) > 0) return {};
    const Points neared = later_mill_points(choice.after, choice.seat) -
                          later_mill_points(choice.before, choice.seat) -
                          mill_points(choice.before, choice.seat);
    if (neared.empty()) return {};
    return say("{0} brings a mill at {1} within two slides", choice.name, first_name(neared));
}

Message holds_off_a_mill(const Choice& choice) {
    const Points near = later_mill_points(choice.before, choice.other);
    if (near.empty() || choice.after.flies(choice.other)) return {};
    if (!later_mill_points(choice.after, choice.other).empty()) return {};
    return say("{0} holds off a mill at {1}, which your opponent was two slides away from",
               choice.name, first_name(near));
}

Message takes_a_crossing(const Choice& choice) {
    const Move move = choice.move;
    const auto is_crossing = [](Point point) { return adjacent[point].size() == 4; };
    if (!is_crossing(move.point) || choice.after.flies(choice.seat)) return {};
    if (move.kind == Move::Kind::remove) return {};
    return say("{0} takes a crossing, one of the four points with four neighbours", choice.name);
}

Message hems_in(const Choice& choice) {
    const int had = slide_count(choice.before, choice.other);
    const int has = slide_count(choice.after, choice.other);
    // Nearly any removal takes a slide or two with it.
    const int usual_loss = choice.move.kind == Move::Kind::remove ? 2 : 0;
    if (has >= had - usual_loss || choice.after.flies(choice.other)) return {};
    return say("{0} hems your opponent in: the ways to slide a man fall from {1} to {2}",
               choice.name, had, has);
}

Message gains_room(const Choice& choice) {
    const int had = slide_count(choice.before, choice.seat);
    const int has = slide_count(choice.after, choice.seat);
    // Nearly any new man adds a slide or two.
    const int usual_gain = choice.move.kind == Move::Kind::place ? 2 : 0;
    if (has <= had + usual_gain || choice.after.flies(choice.seat)) return {};
    return say("{0} gives you room: your ways to slide a man rise from {1} to {2}", choice.name,
               had, has);
}

}  // namespace

Message quiet_reason(const Choice& choice) {
    return first_reason(choice, {prevents_a_fork, holds_the_draw, avoids_a_loss, holds_off_a_mill,
                                 nears_a_mill, takes_a_crossing, hems_in, gains_room});
}

}  // namespace parlour::morris
