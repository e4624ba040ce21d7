#include "desktop/study/study_marks.h"

#include "desktop/study/branch_strip.h"
#include "desktop/study/study_presenter.h"
#include "formats/sgf/markup.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

using scene::Items;
using scene::Rect;
using scene::Tone;
using Shape = sgf::Markup::Shape;

/// Dark on a light halo, which reads on wood, felt and stones of any colour.
constexpr scene::Colour sign_ink = scene::rgb(0x1c3f94);
constexpr scene::Colour sign_halo = scene::rgb(0xffffff);

void add(Items& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// The strokes of a shape, about the origin and for a place one unit wide.
std::vector<std::vector<scene::Point>> strokes_of(Shape shape) {
    const auto polygon = [](int corners, double radius, double turn) {
        std::vector<scene::Point> points;
        // Once round and one side more, so that every corner is a join.
        for (int corner = 0; corner <= corners + 1; ++corner) {
            const double angle = 2 * std::numbers::pi * (turn + corner) / corners;
            points.push_back({radius * std::sin(angle), -radius * std::cos(angle)});
        }
        return points;
    };
    constexpr double arm = 0.19;
    switch (shape) {
        case Shape::triangle: return {polygon(3, 0.28, 0)};
        case Shape::square: return {polygon(4, 0.28, 0.5)};
        case Shape::circle: return {polygon(24, 0.23, 0)};
        case Shape::cross: return {{{-arm, -arm}, {arm, arm}}, {{-arm, arm}, {arm, -arm}}};
        case Shape::label: break;
    }
    return {};
}

Items sign_at(Rect box, const sgf::Markup& sign) {
    const double side = std::min(box.width, box.height);
    if (sign.shape == Shape::label) {
        const Rect plate = Rect::around(box.centre(), 0.68 * side);
        return {{plate, scene::Box{sign_halo.faded(0.92), 0.2 * side}},
                {plate.inset(0.03 * side),
                 scene::Label{verbatim(sign.label), sign_ink, 0.48 * side, true}}};
    }
    Items items;
    for (const auto& [colour, width] : {std::pair(sign_halo, 0.15), std::pair(sign_ink, 0.075)}) {
        for (std::vector<scene::Point>& points : strokes_of(sign.shape)) {
            for (scene::Point& point : points) point = box.centre() + point * side;
            items.push_back({box, scene::Path{std::move(points), colour, width * side}});
        }
    }
    return items;
}

Items markup_marks(const StudyPresenter& study, const scene::Context& context) {
    const Replay& replay = study.replay();
    const auto markup = sgf::markup_in(replay.record(), replay.nodes_here());
    if (markup.empty() || !study.game().view.places) return {};
    const auto places = study.game().view.places(study.seen(), context);
    Items items;
    for (const sgf::Markup& sign : markup) {
        if (const auto box = scene::place_named(places, sign.place))
            add(items, sign_at(*box, sign));
    }
    return items;
}

Items branch_marks(const StudyPresenter& study, const scene::Context& context) {
    const Replay& replay = study.replay();
    const auto branches = replay.branches_at(replay.position());
    Items items;
    for (int index = 0; index < std::ssize(branches); ++index) {
        const Step& step = replay.record().tree.step(branches[index].node);
        if (step.kind != Step::Kind::action) continue;
        const auto presses =
            scene::presses_for(study.game().view, replay.observe(step.seat), context, step.text);
        const Tone tone = branches[index].followed ? Tone::advice : Tone::quiet;
        add(items, scene::mark_move(presses, tone, branch_letter(index)));
    }
    return items;
}

}  // namespace

Items study_marks(const StudyPresenter& study, const scene::Context& context) {
    if (study.real_time()) return {};
    Items items = markup_marks(study, context);
    add(items, branch_marks(study, context));
    return items;
}

}  // namespace parlour::desktop
