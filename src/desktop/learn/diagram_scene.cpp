#include "desktop/learn/diagram_scene.h"

#include "core/text.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

scene::Tone tone_of(coach::DiagramMark::Kind kind) {
    using Kind = coach::DiagramMark::Kind;
    if (kind == Kind::plain) return scene::Tone::quiet;
    return kind == Kind::good ? scene::Tone::advice : scene::Tone::bad;
}

}  // namespace

scene::Items diagram_marks(const scene::GameView& view, const Observation& seen,
                           const coach::Diagram& diagram) {
    const auto places = view.places ? view.places(seen, {}) : std::vector<scene::Place>{};
    scene::Items items;
    for (const coach::DiagramMark& mark : diagram.marks) {
        const auto box = scene::place_named(places, mark.place);
        if (!box) throw Error(say("there is no place {0} to mark", quote(mark.place)));
        std::ranges::move(scene::mark_place(*box, tone_of(mark.kind), verbatim(mark.label)),
                          std::back_inserter(items));
    }
    return items;
}

scene::Scene diagram_scene(const Game& game, const coach::Diagram& diagram) {
    const Observation seen = diagram.play(game.model).now().observe(spectator);
    // The usual pieces and labels, since the words beside a diagram name them.
    scene::Scene scene = game.view.draw(seen, {});
    std::ranges::move(diagram_marks(game.view, seen, diagram), std::back_inserter(scene.items));
    return scene;
}

}  // namespace parlour::desktop
