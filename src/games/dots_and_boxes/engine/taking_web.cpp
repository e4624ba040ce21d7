#include "games/dots_and_boxes/engine/taking_web.h"

namespace parlour::dots_and_boxes {

TakingWeb::TakingWeb(Web web, int lead) : web_(std::move(web)), now_{.lead = lead} {
    if (const auto runs = web_.runs(); !runs.empty()) now_.choice = runs.front();
    cuts_.resize(web_.string_count());
}

int TakingWeb::cut(String string) {
    cuts_[now_.cuts++] = string;
    now_.cut_hash ^= mix(most_lines + string);
    const int boxes = web_.cut(string);
    now_.lead += boxes;
    now_.taken += boxes;
    return boxes;
}

void TakingWeb::take_from(Web::Coin coin) {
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

TakingWeb::Standing TakingWeb::play(String string) {
    const Standing before = now_;
    now_.choice.reset();
    if (cut(string) == 0) {
        now_.mover = opponent(now_.mover);
        now_.lead = -now_.lead;
    }
    for (const Web::Coin coin : web_.ends(string)) take_from(coin);
    return before;
}

void TakingWeb::take_back(const Standing& before) {
    while (now_.cuts > before.cuts) web_.mend(cuts_[--now_.cuts]);
    now_ = before;
}

}  // namespace parlour::dots_and_boxes
