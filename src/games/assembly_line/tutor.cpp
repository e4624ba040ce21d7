#include "games/assembly_line/tutor.h"

#include <algorithm>
#include <numeric>

#include "games/assembly_line/rules.h"

namespace parlour::assembly_line {
namespace {

/// What the seat would gain on the other if the line stopped now.
int edge(const Line& line, Seat seat) {
    return line.at_stake(seat) - line.at_stake(opponent(seat));
}

Line moved(Line line, int cells) {
    line.move_on(cells);
    return line;
}

/// The other player's favourite of late, where matching it or dodging it pays.
Message why_by_habit(const Sight& sight, Seat seat, Pick pick) {
    constexpr int rounds = 6;
    constexpr int often = 4;
    const auto& recent = sight.recent_picks[opponent(seat)];
    const int known = std::min(rounds, static_cast<int>(recent.size()));
    const int own = sight.line.at_stake(seat);
    const int other = sight.line.at_stake(opponent(seat));
    for (const Pick habit : picks) {
        const auto times = std::count(recent.begin(), recent.begin() + known, habit);
        if (times < often) continue;
        if (habit == pick && own > other) {
            return say(
                "{0} was your opponent's pick in {1} of the last {2} rounds, and a match "
                "scores {3} to {4} for you",
                pick, times, known, own, other);
        }
        if (habit != pick && own < other) {
            return say(
                "{0} avoids {1}, your opponent's pick in {2} of the last {3} rounds: a match "
                "would score {4} to {5} against you",
                pick, habit, times, known, other, own);
        }
    }
    return {};
}

/// Each pick allows two of the three moves, and rules out the sum of the other two picks.
Message why_by_moves(const Line& line, Seat seat, Pick pick) {
    std::vector<int> moves;
    for (const Pick other : picks) {
        if (other != pick) moves.push_back(pick + other);
    }
    const auto edge_after = [&](int cells) { return edge(moved(line, cells), seat); };
    const int worst = std::min(edge_after(moves[0]), edge_after(moves[1]));
    const int ruled_out = std::reduce(picks.begin(), picks.end()) - pick;
    if (worst > edge_after(ruled_out)) {
        const Line avoided = moved(line, ruled_out);
        return say(
            "{0} rules out a move of {1} cells, the worst for you: it would leave {2} on "
            "your colour and {3} on the other",
            pick, ruled_out, avoided.at_stake(seat), avoided.at_stake(opponent(seat)));
    }
    if (worst <= 0) {
        const int best = std::ranges::max(moves, {}, edge_after);
        const Line hoped = moved(line, best);
        if (edge_after(best) <= std::max({worst, edge_after(ruled_out), 0})) return {};
        return say(
            "{0} allows a move of {1} cells, the best for you: it would leave {2} on your colour "
            "and {3} on the other",
            pick, best, hoped.at_stake(seat), hoped.at_stake(opponent(seat)));
    }
    return say(
        "{0} leaves more points on your colour than on the other, whether the line moves "
        "{1} cells or {2}",
        pick, moves[0], moves[1]);
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const auto& sight = seen.as<Sight>();
    const Pick pick = Position::parse(action);
    Message said = why_by_habit(sight, *seen.viewer, pick);
    return said.empty() ? why_by_moves(sight.line, *seen.viewer, pick) : said;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain};
}

}  // namespace parlour::assembly_line
