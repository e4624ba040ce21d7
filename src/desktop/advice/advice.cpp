#include "desktop/advice/advice.h"

#include "coach/hint.h"
#include "scene/mark_parts.h"
#include "store/system.h"

namespace parlour::desktop {
namespace {

using scene::Rect;

/// The line's moves, numbered, for as long as the board as it stands can show them plainly.
scene::Items mark_line(const Situation& situation, Standing then,
                       const std::vector<std::string>& line) {
    constexpr int most_moves = 5;
    constexpr int most_arrows = 2;
    scene::Items items;
    std::vector<Rect> used;
    int number = 0;
    int arrows = 0;
    for (const std::string& action : line) {
        if (++number > most_moves || then.over()) break;
        const Seat seat = then.to_move().first();
        const std::vector<Rect> presses =
            presses_for(situation.game->view, then.observe(seat), situation.context, action);
        then.take({.seat = seat, .text = action});
        if (presses.empty()) continue;
        if (presses.size() > 1) ++arrows;
        if (arrows > most_arrows || std::ranges::count(used, presses.back()) > 0) break;
        used.push_back(presses.back());
        // Under the earlier moves, which matter more.
        const auto tone = number == 1 ? scene::Tone::advice : scene::Tone::quiet;
        const scene::Items mark = mark_move(presses, tone, verbatim(number));
        items.insert(items.begin(), mark.begin(), mark.end());
    }
    return used.size() > 1 ? items : scene::Items{};
}

}  // namespace

Advice work_out_advice(const Situation& situation, const Standing& now,
                       const std::stop_token& stop) {
    const auto& [game, seen, may_move, context] = situation;
    Thinking thinking(highest_level, fresh_seed(), {.time = coach::hint_time}, steady_clock(),
                      stop);
    const Hint hint = coach::give_hint(game->model, now, *seen.viewer, thinking);

    Advice advice{hint.action, coach::hint_text(hint),
                  presses_for(game->view, seen, context, hint.action)};
    if (advice.presses.empty()) return advice;
    if (hint.reason.empty()) advice.marks = mark_line(situation, now, hint.line);
    if (advice.marks.empty()) advice.marks = mark_move(advice.presses, scene::Tone::advice);
    const Rect bounds = game->view.draw(seen, context).bounds;
    scene::append(advice.marks, mark_from_afar(advice.presses.back(), bounds, scene::Tone::advice));
    return advice;
}

}  // namespace parlour::desktop
