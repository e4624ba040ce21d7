#include "desktop/play/game_sounds.h"

#include <algorithm>

namespace parlour::desktop {

using scene::Sound;

std::optional<Sound> sound_of_step(const Game& game, const Observation& before,
                                   const Observation& after,
                                   const std::vector<scene::Frame>& frames) {
    if (game.view.hear) return game.view.hear(before, after);
    return frames.empty() ? std::optional(Sound::place) : std::nullopt;
}

Sound sound_of_result(const Outcome& outcome, const Players& players) {
    if (outcome.winners.empty()) return players.size() > 1 ? Sound::draw : Sound::loss;
    const auto is_person = [&](Seat seat) { return players[seat].is_person(); };
    const bool cheers =
        people(players).empty() || std::ranges::any_of(outcome.winners.list(), is_person);
    return cheers ? Sound::win : Sound::loss;
}

}  // namespace parlour::desktop
