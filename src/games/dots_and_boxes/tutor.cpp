#include "games/dots_and_boxes/tutor.h"

#include <algorithm>

#include "games/common/coaching/reasons.h"
#include "games/dots_and_boxes/engine/solver.h"

namespace parlour::dots_and_boxes {
namespace {

// Beyond these, a proof would not be quick.
constexpr int most_choices_to_prove = 16;
constexpr int most_lines_to_prove = 60;
constexpr std::uint64_t nodes_for_a_proof = 3'000;
constexpr int lines_per_pitfall = 5;

/// Takes every box that can be taken, and tells how many.
int take_all(Web& web) {
    int boxes = 0;
    for (auto runs = web.runs(); !runs.empty(); runs = web.runs()) {
        boxes += web.cut(runs.front().first);
    }
    return boxes;
}

/// A legal line that is to be explained.
struct Choice {
    Choice(const Position& now, Line line)
        : position(now),
          string(static_cast<String>(std::ranges::find(lines, line) - lines.begin())) {}

    const Position& position;
    Seat seat = position.to_move().first();
    std::vector<Line> lines = position.legal_actions(seat);
    String string;
    std::string name = Position::notation(lines[string]);
    Web before{position, lines};
    Web after = before;
    int taken = after.cut(string);
};

/// For a line that takes nothing: the mover's lead at the end with best play, if it is a win and a
/// brief search proves it.
std::optional<int> winning_margin(const Choice& choice) {
    if (choice.after.strings_left() > most_lines_to_prove ||
        choices_in(choice.after) > most_choices_to_prove) {
        return std::nullopt;
    }
    const Position& position = choice.position;
    const int lead = position.boxes_of(choice.seat) - position.boxes_of(opponent(choice.seat));
    Thinking thinking = brief_thinking(nodes_for_a_proof);
    const auto proof = prove(choice.after, -lead, thinking);
    if (!proof || proof->margin >= 0) return std::nullopt;
    return -proof->margin;
}

Message takes_boxes(const Choice& choice) {
    if (choice.taken == 0) return {};
    const int all = (choice.position.dots().width - 1) * (choice.position.dots().height - 1);
    const int had = choice.position.boxes_of(choice.seat);
    if (2 * had <= all && 2 * (had + choice.taken) > all) {
        return say("{0} gives you more than half of the boxes, which wins", choice.name);
    }
    if (choice.after.strings_left() == 0) {
        return say_count(choice.taken, "{1} takes the last box", "{1} takes the last {0} boxes",
                         choice.name);
    }
    return say_count(choice.taken, "{1} takes a box, and you move again",
                     "{1} takes {0} boxes at once, and you move again", choice.name);
}

Message keeps_control(const Choice& choice) {
    const std::vector<Run> runs = choice.before.runs();
    if (runs.size() != 1 || !runs.front().is_choice()) return {};
    if (choice.string != choice.before.double_deal(runs.front())) return {};
    Web rest = choice.after;
    const int given = take_all(rest);
    if (rest.strings_left() == 0 || rest.has_safe_string()) return {};
    return say_count(
        given, "{1} gives up {0} box to keep control: your opponent must open the next chain",
        "{1} gives up {0} boxes to keep control: your opponent must open the next chain",
        choice.name);
}

Message is_the_last_safe_line(const Choice& choice) {
    if (!choice.before.is_safe(choice.string) || choice.after.has_safe_string()) return {};
    return say("{0} leaves no safe line, so your opponent must give boxes away", choice.name);
}

Message wins_by_count(const Choice& choice) {
    const auto margin = winning_margin(choice);
    if (!margin) return {};
    if (choice.after.runs().empty()) {
        return say_count(*margin, "{1} gives nothing away, and with best play you win by {0} box",
                         "{1} gives nothing away, and with best play you win by {0} boxes",
                         choice.name);
    }
    return say_count(*margin, "{1} is a sacrifice that pays: with best play you win by {0} box",
                     "{1} is a sacrifice that pays: with best play you win by {0} boxes",
                     choice.name);
}

Message is_safe(const Choice& choice) {
    const int unsafe =
        choice.before.strings_left() - static_cast<int>(choice.before.safe_strings().size());
    // While nearly every line is safe, that is no reason to choose one.
    const bool needs_care = unsafe * lines_per_pitfall >= choice.before.strings_left();
    if (!choice.before.is_safe(choice.string) || !needs_care) return {};
    return say_count(unsafe, "{1} is safe, while {0} other line would give a box away",
                     "{1} is safe, while {0} other lines would give a box away", choice.name);
}

Message gives_least(const Choice& choice) {
    if (choice.before.has_safe_string()) return {};
    Chains chains;
    choice.before.list_chains(chains);
    const Chain chain = choice.before.chain_through(choice.string);
    if (chain.boxes > std::ranges::min(chains, {}, &Chain::boxes).boxes) return {};
    if (chain.boxes == 2) {
        if (chain.opening != choice.string) return {};
        return say(
            "{0} gives away only two boxes, and splits them so that they cannot be handed back",
            choice.name);
    }
    return say_count(chain.boxes, "no line is safe, and {1} gives away only {0} box",
                     "no line is safe, and {1} gives away {0} boxes, the fewest you can",
                     choice.name);
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const Choice choice(seen.as<Position>(), Position::parse(action));
    if (!choice.before.runs().empty()) {
        return first_reason(choice, {takes_boxes, keeps_control, wins_by_count});
    }
    return first_reason(choice, {is_the_last_safe_line, gives_least, wins_by_count, is_safe});
}

/// Only the seat to move is about to gain anything, since it has the first pick of the boxes.
std::vector<Threat> threats(const Observation& seen) {
    std::vector<Threat> found;
    if (seen.to_move.empty()) return found;
    const auto& position = seen.as<Position>();
    const Seat seat = seen.to_move.first();
    for (const Line line : position.legal_actions(seat)) {
        const auto boxes = std::ranges::count_if(line.beside(), [&](Cell box) {
            return position.spots().contains(box) && position.sides_of(box) == 3;
        });
        if (boxes == 0) continue;
        found.push_back({Position::notation(line), seat,
                         say_count(static_cast<int>(boxes), "{0} box", "{0} boxes")});
    }
    return found;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::dots_and_boxes
