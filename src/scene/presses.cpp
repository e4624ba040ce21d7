#include "scene/presses.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace parlour::scene {
namespace {

/// Far more than any legal action needs. It bounds the search for one that nothing plays.
constexpr std::size_t most_targets_tried = 20'000;

bool is_named_after(const Target& target, std::string_view action) {
    const std::string label = english(target.label);
    return std::string_view(label).substr(0, label.find(',')) == action;
}

/// The scene's target for each action that it can play. Of several, such as a colour's button and
/// all the cells that have the colour, it is the one that bears the action's name.
std::map<std::string_view, const Target*> players_in(const Scene& scene) {
    std::map<std::string_view, const Target*> players;
    for (const Target& target : scene.targets) {
        for (const Intent* intent : {&target.primary, &target.secondary, &target.middle}) {
            if (intent->kind != Intent::Kind::play) continue;
            const auto [known, is_first] = players.emplace(intent->text, &target);
            if (!is_first && is_named_after(target, intent->text)) known->second = &target;
        }
    }
    return players;
}

Rect heart_of(const Target& target, std::string_view action, const std::vector<Place>& places) {
    if (const auto box = place_named(places, action); box && target.box.contains(box->centre())) {
        return *box;
    }
    for (const Item& item : target.preview) {
        const bool inside = target.box.contains(item.box.centre());
        if (inside && std::holds_alternative<Sprite>(item.look) && is_place(places, item.box)) {
            return item.box;
        }
    }
    return target.box;
}

/// A draft, and the presses that make it.
struct Way {
    std::string draft;
    std::vector<Rect> presses;

    [[nodiscard]] std::vector<Rect> then(Rect press) const {
        std::vector<Rect> longer = presses;
        longer.push_back(press);
        return longer;
    }
};

}  // namespace

std::vector<std::vector<Rect>> presses_for_each(const GameView& view, const Observation& seen,
                                                Context context,
                                                std::span<const std::string> actions) {
    std::vector<std::vector<Rect>> found(actions.size());
    if (view.draft_for) return found;
    const std::vector<Place> places =
        view.places ? view.places(seen, context) : std::vector<Place>{};

    // Breadth first, so that each action gets its fewest presses.
    std::deque<Way> ways(1);
    std::set<std::string> drafts{""};
    const auto any_missing = [&] { return std::ranges::any_of(found, &std::vector<Rect>::empty); };
    for (std::size_t tried = 0; !ways.empty() && tried < most_targets_tried && any_missing();
         ways.pop_front()) {
        const Way& way = ways.front();
        context.draft = way.draft;
        const Scene scene = view.draw(seen, context);
        tried += scene.targets.size();

        const auto players = players_in(scene);
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const auto player = players.find(actions[index]);
            if (player == players.end() || !found[index].empty()) continue;
            found[index] = way.then(heart_of(*player->second, actions[index], places));
        }
        for (const Target& target : scene.targets) {
            const Intent& intent = target.primary;
            if (intent.kind == Intent::Kind::draft && drafts.insert(intent.text).second) {
                ways.push_back({intent.text, way.then(target.box)});
            }
        }
    }
    return found;
}

std::vector<Rect> presses_for(const GameView& view, const Observation& seen, Context context,
                              std::string_view action) {
    const std::string wanted(action);
    return presses_for_each(view, seen, context, {&wanted, 1}).front();
}

std::optional<Rect> place_named(const std::vector<Place>& places, std::string_view name) {
    const auto found = std::ranges::find(places, name, &Place::name);
    return found == places.end() ? std::nullopt : std::optional(found->box);
}

bool is_place(const std::vector<Place>& places, Rect box) {
    return std::ranges::find(places, box, &Place::box) != places.end();
}

}  // namespace parlour::scene
