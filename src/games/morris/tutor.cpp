#include "games/morris/tutor.h"

#include "games/common/coaching/forced_goal.h"
#include "games/common/coaching/reasons.h"
#include "games/morris/tutor_choice.h"
#include "games/morris/tutor_quiet.h"

namespace parlour::morris {
namespace {

constexpr int turns_ahead = 4;
constexpr int allowance = 10'000;

Message wins(const Choice& choice) {
    const auto turns = turns_to_win(choice.to, {choice.seat}, turns_ahead, allowance);
    if (!turns) return {};
    if (*turns == 0) {
        return choice.after.men_left(choice.other) < fewest_men
                   ? say("{0} leaves your opponent only two men, and wins", choice.name)
                   : say("{0} blocks every man of your opponent's, and wins", choice.name);
    }
    if (!choice.after.removal_due()) return wins_by_force(choice.name, *turns);
    return say("{0} closes a mill, and wins by force", choice.name);
}

Message closes_a_mill(const Choice& choice) {
    if (!choice.after.removal_due()) return {};
    const Move move = choice.move;
    if (move.kind == Move::Kind::shift &&
        in_mills(choice.before.men(choice.seat)).contains(move.from)) {
        return say("{0} closes a mill, and opens another to swing back to", choice.name);
    }
    return say("{0} closes a mill, so you may remove a man", choice.name);
}

Message stops_a_mill(const Choice& choice) {
    const Points stopped = choice.mills_stopped();
    const Points left = mill_points(choice.after, choice.other);
    if (stopped.empty() || !mill_points(choice.before, choice.other).contains(left)) return {};
    if (!left.empty()) {
        return say("{0} stops the mill at {1}, though your opponent can still close one at {2}",
                   choice.name, first_name(stopped), first_name(left));
    }
    if (choice.move.kind == Move::Kind::remove) {
        return say("{0} breaks up the mill that your opponent was about to close at {1}",
                   choice.name, first_name(stopped));
    }
    if (const Points made = choice.mills_made(); !made.empty()) {
        return say("{0} blocks a mill, and threatens one of your own at {1}", choice.name,
                   first_name(made));
    }
    return say("{0} blocks the mill that your opponent was about to close", choice.name);
}

Message forces_a_mill(const Choice& choice) {
    const auto turns = turns_to_a_mill(choice.to, choice.seat, turns_ahead, allowance);
    if (!turns) return {};
    const Points mills = mill_points(choice.after, choice.seat);
    if (*turns > 1 || mills.empty()) {
        return say_count(*turns, "{1} leads to a mill in {0} more move, whatever the reply",
                         "{1} leads to a mill within {0} more moves, whatever the replies",
                         choice.name);
    }
    if (mills.size() > 1) {
        return say("{0} leaves you two mills to close, at {1} and at {2}, and one must succeed",
                   choice.name, first_name(mills), first_name(mills - Points::of(*mills.begin())));
    }
    if (choice.mills_made().empty()) {
        return say("{0} saves your mill at {1} for later, since your opponent cannot block it",
                   choice.name, first_name(mills));
    }
    return say("{0} leaves you a mill to close at {1}, which your opponent cannot block",
               choice.name, first_name(mills));
}

Message threatens_a_mill(const Choice& choice) {
    const Points made = choice.mills_made();
    if (made.empty()) return {};
    return say("{0} threatens to close a mill at {1}", choice.name, first_name(made));
}

Message breaks_a_mill(const Choice& choice) {
    if (!in_mills(choice.before.men(choice.other)).contains(choice.move.point)) return {};
    return say("{0} takes a man out of one of your opponent's mills", choice.name);
}

Message answers_with_a_mill(const Choice& choice) {
    const Points made = choice.mills_made();
    const auto stops_all = [&](Move move) {
        return mill_points(Choice(choice.from, move).after, choice.other).empty();
    };
    if (made.empty() || std::ranges::any_of(choice.before.moves(), stops_all)) return {};
    return say("your opponent's mill cannot be stopped, so {0} prepares one of your own at {1}",
               choice.name, first_name(made));
}

Message is_the_only_move(const Choice& choice) {
    return choice.before.moves().size() == 1 ? say("{0} is your only move", choice.name)
                                             : Message{};
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const Choice choice(seen.as<Position>(), Position::parse(action));
    if (choice.move.kind == Move::Kind::pass) return say("you must pass, since no man can move");
    Message reason = first_reason(choice, {wins, closes_a_mill, stops_a_mill, is_the_only_move});
    if (!reason.empty() || choice.to.to_move().empty()) return reason;
    // Nothing slower is a merit if the other side closes a mill first.
    if (!mill_points(choice.after, choice.other).empty()) return answers_with_a_mill(choice);
    reason = first_reason(choice, {forces_a_mill, threatens_a_mill, breaks_a_mill});
    return reason.empty() ? quiet_reason(choice) : reason;
}

std::vector<Threat> threats(const Observation& seen) {
    std::vector<Threat> found;
    if (seen.to_move.empty()) return found;
    for (const Seat seat : {0, 1}) {
        for (const Point point : mill_points(seen.as<Position>().board(), seat)) {
            found.push_back({point_name(point), seat, say("a mill")});
        }
    }
    return found;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::morris
