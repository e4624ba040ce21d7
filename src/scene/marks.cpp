#include "scene/marks.h"

#include <algorithm>

namespace parlour::scene {
namespace {

Colour colour_of(Tone tone) {
    switch (tone) {
        case Tone::advice:
        case Tone::good: return palette::accent;
        case Tone::doubtful: return palette::gold;
        case Tone::bad: return palette::danger;
        case Tone::quiet: break;
    }
    return palette::quiet_ink;
}

std::optional<Rect> target_playing(const Scene& scene, std::string_view action) {
    for (const Target& target : scene.targets) {
        for (const Intent* intent : {&target.primary, &target.secondary, &target.middle}) {
            if (intent->kind == Intent::Kind::play && intent->text == action) return target.box;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Rect> presses_for(const GameView& view, const Observation& seen, Context context,
                              std::string_view action) {
    context.draft = {};
    const Scene scene = view.draw(seen, context);
    if (const auto box = target_playing(scene, action)) return {*box};
    for (const Target& first : scene.targets) {
        if (first.primary.kind != Intent::Kind::draft) continue;
        context.draft = first.primary.text;
        if (const auto box = target_playing(view.draw(seen, context), action))
            return {first.box, *box};
    }
    return {};
}

std::optional<Rect> place_named(const std::vector<Place>& places, std::string_view name) {
    const auto found = std::ranges::find(places, name, &Place::name);
    return found == places.end() ? std::nullopt : std::optional(found->box);
}

Items mark_place(Rect box, Tone tone, const Message& label) {
    const double side = std::min(box.width, box.height);
    Items items{{box, Box{{}, side / 2, colour_of(tone), side / 10}}};
    if (!label.empty()) items.push_back({box, Label{label, colour_of(tone), side / 2, true}});
    return items;
}

Items mark_move(const std::vector<Rect>& presses, Tone tone, const Message& label) {
    if (presses.empty()) return {};
    Items items = mark_place(presses.back(), tone, label);
    if (presses.size() > 1) {
        const double width = presses.back().width / 10;
        items.push_back(
            {{},
             Path{{presses.front().centre(), presses.back().centre()}, colour_of(tone), width}});
    }
    return items;
}

}  // namespace parlour::scene
