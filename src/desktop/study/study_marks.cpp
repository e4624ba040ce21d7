#include "desktop/study/study_marks.h"

#include "desktop/advice/line_marks.h"
#include "desktop/study/branch_strip.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/verdict_look.h"
#include "formats/sgf/markup.h"
#include "scene/mark_parts.h"

namespace parlour::desktop {
namespace {

using scene::Items;
using scene::Rect;
using scene::Tone;
using Shape = sgf::Markup::Shape;

/// Dark on a light halo, which reads on wood, felt and stones of any colour.
constexpr scene::Colour sign_ink = scene::rgb(0x1c3f94);
constexpr scene::Colour sign_halo = scene::rgb(0xffffff);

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
            append(items, sign_at(*box, sign));
    }
    return items;
}

/// The presses of an action of the seat that is to move.
std::vector<Rect> presses_in(const Standing& now, const std::string& action,
                             const StudyPresenter& study, const scene::Context& context) {
    return presses_for(study.game().view, now.observe(now.to_move().first()), context, action);
}

Items branch_marks(const StudyPresenter& study, const scene::Context& context) {
    const Replay& replay = study.replay();
    const auto branches = replay.branches_at(replay.position());
    if (branches.empty() || replay.now().over()) return {};
    std::vector<std::string> actions;
    actions.reserve(branches.size());
    for (const Replay::Branch& branch : branches) actions.push_back(english(branch.move.text));
    const Observation seen = replay.observe(replay.now().to_move().first());
    const auto presses = presses_for_each(study.game().view, seen, context, actions);
    Items items;
    for (int index = 0; index < std::ssize(branches); ++index) {
        const Tone tone = branches[index].followed ? Tone::advice : Tone::quiet;
        append(items, mark_move(presses[index], tone, branch_letter(index)));
    }
    return items;
}

/// The verdict on the shoulder of the latest move, and a star on a better one.
Items review_marks(const StudyPresenter& study, const scene::Context& context) {
    const int position = study.replay().position();
    const auto* move = study.judged_move(position);
    if (!move) return {};
    const Standing before = study.replay().standing_at(position - 1);
    Items items;
    if (is_fault(move))
        items = mark_move(presses_in(before, move->best, study, context), Tone::advice);
    const std::vector<Rect> played = presses_in(before, move->action, study, context);
    if (played.empty()) return items;
    const double side = 0.52 * gauge_of(played.back());
    const scene::Point shoulder{played.back().right() - side / 4, played.back().y + side / 4};
    append(items, verdict_badge(Rect::around(shoulder, side), move->verdict));
    return items;
}

Items best_move_marks(const StudyPresenter& study, const scene::Context& context) {
    const std::vector<std::string> line = study.best_line();
    if (line.empty()) return {};
    return mark_move(presses_in(study.replay().now(), line.front(), study, context), Tone::advice);
}

}  // namespace

Items study_marks(const StudyPresenter& study, const scene::Context& context) {
    if (study.real_time()) return {};
    if (study.shows_line()) {
        const Items line =
            mark_line(study.game().view, context, study.replay().now(), study.best_line());
        return line.empty() ? best_move_marks(study, context) : line;
    }
    Items items = markup_marks(study, context);
    if (study.outlook()) append(items, best_move_marks(study, context));
    append(items, review_marks(study, context));
    append(items, branch_marks(study, context));
    return items;
}

}  // namespace parlour::desktop
