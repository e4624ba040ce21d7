#include "desktop/advice/advice.h"

#include "coach/hint.h"
#include "desktop/advice/line_marks.h"
#include "scene/mark_parts.h"
#include "store/system.h"

namespace parlour::desktop {

Advice work_out_advice(const Situation& situation, const Standing& now,
                       const std::stop_token& stop) {
    const auto& [game, seen, may_move, context] = situation;
    Thinking thinking(highest_level, fresh_seed(), {.time = coach::hint_time}, steady_clock(),
                      stop);
    const Hint hint = coach::give_hint(game->model, now, *seen.viewer, thinking);

    Advice advice{hint.action, coach::hint_text(hint),
                  presses_for(game->view, seen, context, hint.action)};
    if (advice.presses.empty()) return advice;
    if (hint.reason.empty()) advice.marks = mark_line(game->view, context, now, hint.line);
    if (advice.marks.empty()) advice.marks = mark_move(advice.presses, scene::Tone::advice);
    const scene::Rect bounds = situation.drawn().bounds;
    scene::append(advice.marks, mark_from_afar(advice.presses.back(), bounds, scene::Tone::advice));
    return advice;
}

}  // namespace parlour::desktop
