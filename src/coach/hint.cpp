#include "coach/hint.h"

#include "core/text.h"

namespace parlour::coach {
namespace {

/// The hint's own action is the first of them.
constexpr int line_length = 4;

/// Runs `work` on a thinking of its own, which has `percent` of the time that `whole` has left.
/// Its nodes count for `whole`, and it stops when that does.
template <class Work>
auto with_share(Thinking& whole, int percent, Work work) {
    Budget budget = whole.budget();
    budget.time = std::max((budget.time - whole.elapsed()) * percent / 100, Duration(1));
    std::stop_source stop;
    Thinking part(
        whole.level(), whole.random().next(), budget, [&whole] { return whole.elapsed(); },
        stop.get_token());
    std::uint64_t counted = 0;
    const auto pass_on = [&](const Thinking& spent) {
        if (!whole.spend(spent.nodes() - counted)) stop.request_stop();
        counted = spent.nodes();
    };
    pass_on(part);
    part.watch(pass_on);
    auto result = work(part);
    pass_on(part);
    return result;
}

/// The computer plays on for every seat. Only a game without secrets may be played on: the state
/// of any other holds the chance to come.
std::vector<std::string> expected_line(const GameModel& game, Standing later, Step first,
                                       Thinking& thinking) {
    std::vector<std::string> line{later.take(std::move(first)).text};
    for (int left = line_length - 1; left > 0 && !later.over() && !thinking.exhausted(); --left) {
        const Seat seat = later.to_move().first();
        std::string action = with_share(thinking, 100 / left, [&](Thinking& part) {
            return Bot(game.bot)(later.observe(seat), part);
        });
        line.push_back(later.take({.seat = seat, .text = std::move(action)}).text);
    }
    return line;
}

}  // namespace

bool gives_hints(const GameModel& game) {
    return game.pace != Pace::real_time;
}

Hint give_hint(const GameModel& game, const Standing& now, Seat seat, Thinking& thinking) {
    const Observation seen = now.observe(seat);
    const Tutor tutor = game.tutor ? game.tutor() : Tutor{};
    const bool is_open = !now.state().keeps_secrets();
    Hint hint = with_share(thinking, is_open ? 60 : 80, [&](Thinking& part) {
        return tutor.hint ? tutor.hint(seen, part) : Hint{.action = Bot(game.bot)(seen, part)};
    });
    if (!tutor.hint && tutor.explain) {
        hint.reason = with_share(thinking, is_open ? 50 : 100, [&](Thinking& part) {
            return tutor.explain(seen, hint.action, part);
        });
    }
    if (is_open && hint.line.empty()) {
        hint.line = expected_line(game, now, {.seat = seat, .text = hint.action}, thinking);
    }
    return hint;
}

Message hint_text(const Hint& hint) {
    if (!hint.reason.empty()) return hint.reason;
    if (hint.line.size() < 2) return say("try {0}", hint.action);
    return say("try {0}; the computer expects {1} to follow", hint.action,
               join({hint.line.begin() + 1, hint.line.end()}, ", "));
}

}  // namespace parlour::coach
