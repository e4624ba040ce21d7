#include "desktop/advice/overlay_work.h"

#include <algorithm>

#include "core/text.h"
#include "scene/mark_parts.h"
#include "store/system.h"
#include "table/tutor.h"

namespace parlour::desktop {
namespace {

using scene::Menace;
using scene::Rect;

constexpr Duration estimate_time{300};

bool stands_on(const scene::Scene& scene, const scene::Sprite& piece, Rect box) {
    return std::ranges::any_of(scene.items, [&](const scene::Item& item) {
        return box.contains(item.box.centre()) && item.look == scene::Look(piece);
    });
}

/// Each kind of threat once, with all its places.
std::vector<Message> in_words(const std::vector<Threat>& threats, Seat by) {
    std::vector<std::pair<Message, std::vector<std::string>>> kinds;
    for (const Threat& threat : threats) {
        if (threat.by != by) continue;
        auto kind =
            std::ranges::find_if(kinds, [&](auto& known) { return known.first == threat.what; });
        if (kind == kinds.end()) kind = kinds.insert(kind, {threat.what, {}});
        kind->second.push_back(threat.place);
    }
    std::vector<Message> phrases;
    phrases.reserve(kinds.size());
    for (const auto& [what, places] : kinds) {
        phrases.push_back(say("{0} ({1})", what, join(places, ", ")));
    }
    return phrases;
}

}  // namespace

Overlay legal_moves_overlay(const Situation& situation, const std::vector<std::string>& actions) {
    std::vector<Rect> firsts;
    for (const auto& presses :
         presses_for_each(situation.game->view, situation.seen, situation.context, actions)) {
        if (!presses.empty() && std::ranges::count(firsts, presses.front()) == 0) {
            firsts.push_back(presses.front());
        }
    }
    return {mark_choices(firsts, situation.places())};
}

Overlay threats_overlay(const Situation& situation) {
    const Observation& seen = situation.seen;
    const Seat own = seen.viewer.value_or(seen.to_move.first());
    const auto menace_of = [own](Seat by) { return by == own ? Menace::ours : Menace::theirs; };
    const std::vector<Threat> threats = situation.game->model.tutor().threats(seen);
    const std::vector<scene::Place> places = situation.places();

    Overlay overlay;
    for (const Threat& threat : threats) {
        const auto box = place_named(places, threat.place);
        if (!box) continue;
        const bool shared = std::ranges::any_of(threats, [&](const Threat& other) {
            return other.place == threat.place && menace_of(other.by) != menace_of(threat.by);
        });
        scene::append(overlay.marks, mark_threat(*box, menace_of(threat.by), shared));
    }
    const std::vector<scene::SeatCard> seats = situation.drawn().seats;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        ThreatNote note{menace_of(seat), seats[seat].role, in_words(threats, seat)};
        if (!note.threats.empty()) overlay.notes.push_back(std::move(note));
    }
    std::ranges::stable_sort(overlay.notes, {}, &ThreatNote::menace);
    return overlay;
}

Overlay estimate_overlay(const Situation& situation, const std::stop_token& stop) {
    // One seed, so that a position that is seen again looks much the same.
    Thinking thinking(highest_level, 1, {.time = estimate_time}, steady_clock(), stop);
    const std::vector<scene::Place> places = situation.places();
    const scene::Scene scene = situation.drawn();

    Overlay overlay;
    std::vector<scene::Risk> risks;
    for (const auto& [place, chance, owner] :
         situation.game->model.tutor().estimate(situation.seen, thinking)) {
        const auto box = place_named(places, place);
        if (!box) continue;
        if (!owner) {
            risks.push_back({*box, chance});
        } else if (const auto& piece = scene.seats[*owner].piece; !stands_on(scene, piece, *box)) {
            // A living stone speaks for itself.
            scene::append(overlay.marks, mark_owner(*box, *owner, piece.tint, chance));
        }
    }
    scene::append(overlay.marks, mark_risks(risks, scene.bounds));
    return overlay;
}

}  // namespace parlour::desktop
