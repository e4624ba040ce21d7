#include "table/move_text.h"

#include "core/text.h"

namespace parlour {
namespace {

void play_move(History& history, const TypedMove& move) {
    const Standing& now = history.now();
    if (history.record().tree.size() >= most_steps ||
        move.repeat > most_actions - now.action_count()) {
        throw Error(say("a game can have at most {0} moves, or {1} with its ticks", most_steps,
                        most_actions));
    }
    // The first is always tried, so that a move after the end is refused; spare ticks are dropped.
    for (int done = 0; done < move.repeat && (done == 0 || !now.over()); ++done) {
        history.take({.kind = move.is_resignation() ? Step::Kind::resignation : Step::Kind::action,
                      .seat = move.seat.value_or(now.over() ? 0 : now.to_move().first()),
                      .text = move.is_resignation() ? "" : move.action});
    }
}

}  // namespace

TypedMove parse_typed_move(std::string_view text) {
    TypedMove move{.action = lower_case(trimmed(text))};
    if (const auto colon = move.action.find(':'); colon != std::string::npos) {
        if (const auto number = parse_integer(move.action.substr(0, colon))) {
            if (*number < 1 || *number > max_seats)
                throw Error(say("there is no seat {0}", *number));
            move.seat = *number - 1;
            move.action.erase(0, colon + 1);
        }
    }
    if (move.action.starts_with(std::string(tick_action) + '*')) {
        const auto count = parse_integer(move.action.substr(tick_action.size() + 1));
        if (!count || *count < 1 || *count > most_actions) {
            throw Error(say("the number of ticks must be from 1 to {0}", most_actions));
        }
        move.action = tick_action;
        move.repeat = *count;
    }
    return move;
}

void play_moves(History& history, std::string_view moves) {
    int number = 0;
    for (const std::string_view word : words(moves)) {
        ++number;
        try {
            play_move(history, parse_typed_move(word));
        } catch (const Error& error) {
            throw Error(say("action {0}, {1}: {2}", number, quote(word), error.message()));
        }
    }
}

}  // namespace parlour
