#include "desktop/advice/line_marks.h"

#include <algorithm>

#include "scene/marks.h"

namespace parlour::desktop {

using scene::Rect;

scene::Items mark_line(const scene::GameView& view, const scene::Context& context, Standing then,
                       const std::vector<std::string>& line) {
    constexpr int most_moves = 5;
    constexpr int most_arrows = 2;
    if (!view.places) return {};
    const auto places = view.places(then.observe(spectator), context);
    scene::Items items;
    std::vector<Rect> used;
    int number = 0;
    int arrows = 0;
    for (const std::string& action : line) {
        if (++number > most_moves || then.over()) break;
        const Seat seat = then.to_move().first();
        const std::vector<Rect> presses = presses_for(view, then.observe(seat), context, action);
        then.take({.seat = seat, .text = action});
        // A number on a button would be mistaken for its key.
        if (presses.empty() || !is_place(places, presses.front())) {
            if (number == 1) break;
            continue;
        }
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

}  // namespace parlour::desktop
