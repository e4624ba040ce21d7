#include "games/dots_and_boxes/view_input.h"

#include "games/dots_and_boxes/view_sheet.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace scene;

// Together the targets cover the sheet, and the lines get most of it.
constexpr double dot_side = 0.28;
constexpr double line_length = 1 - dot_side;
constexpr double line_breadth = 0.62;
constexpr double box_side = 1 - line_breadth;
/// A dot that would finish a line is wide, so that a drag cannot end on some other line beside it.
constexpr double far_dot_side = 0.9;

class Targets {
public:
    Targets(const Observation& seen, std::optional<Cell> held_dot)
        : position_(seen.as<Position>()),
          actor_(seen.viewer_to_move() ? seen.viewer : spectator),
          held_dot_(held_dot) {}

    [[nodiscard]] Target line_at(Cell spot) const {
        const bool across = kind_of(spot) == Spot::across;
        const std::string name = Position::notation(Line::at(spot));
        Target target{Rect::around(centre_of(spot), across ? line_length : line_breadth,
                                   across ? line_breadth : line_length),
                      position_.owner(spot) ? say("{0}, drawn", name) : say("{0}, open", name)};
        offer(target, spot);
        return target;
    }

    /// Pressing a box that has three sides draws the fourth.
    [[nodiscard]] Target box_at(Cell spot) const {
        const std::string name = cell_name({spot.x / 2, spot.y / 2});
        Target target{Rect::around(centre_of(spot), box_side)};
        const int sides = position_.sides_of(spot);
        const auto owner = position_.owner(spot);
        target.label = owner ? say("Box at {0}, {1}", name, card_of(*owner).role)
                             : say_count(sides, "Box at {1}, {0} side drawn",
                                         "Box at {1}, {0} sides drawn", name);
        if (sides != 3) return target;
        for (const Cell way : adjacent_offsets) {
            if (!position_.owner(spot + way)) offer(target, spot + way);
        }
        return target;
    }

    [[nodiscard]] Target dot_at(Cell spot) const {
        const Cell dot{spot.x / 2, spot.y / 2};
        Target target{Rect::around(centre_of(spot), dot_side), say("Dot {0}", cell_name(dot))};
        if (!actor_) return target;
        if (held_dot_ && *held_dot_ != dot && within_radius(*held_dot_, dot, 1)) {
            target.box = Rect::around(centre_of(spot), far_dot_side);
            offer(target, *held_dot_ + dot);
        } else {
            target.primary = draft(held_dot_ == dot ? "" : cell_name(dot));
            target.preview = {dot_ring(spot, *actor_)};
            target.draggable = true;
        }
        return target;
    }

private:
    void offer(Target& target, Cell line_spot) const {
        const Line line = Line::at(line_spot);
        target.primary = play(Position::notation(line));
        if (actor_ && !position_.owner(line_spot)) {
            target.preview = line_preview(position_, line, *actor_);
        }
    }

    const Position& position_;
    Viewer actor_;
    std::optional<Cell> held_dot_;
};

}  // namespace

void add_targets(Scene& scene, const Observation& seen, std::string_view draft) {
    const auto& position = seen.as<Position>();
    std::optional<Cell> held_dot = seen.viewer_to_move() ? parse_cell(draft) : std::nullopt;
    if (held_dot && !position.dots().contains(*held_dot)) held_dot.reset();

    const Targets targets(seen, held_dot);
    scene.targets.reserve(position.spots().area());
    for (const Cell spot : position.spots()) {
        if (kind_of(spot) == Spot::dot) continue;
        scene.targets.push_back(kind_of(spot) == Spot::box ? targets.box_at(spot)
                                                           : targets.line_at(spot));
    }
    // Last, so that they lie on top.
    for (const Cell dot : position.dots()) scene.targets.push_back(targets.dot_at(dot * 2));

    if (!held_dot) return;
    scene.items.push_back(dot_ring(*held_dot * 2, *seen.viewer));
    scene.keys.push_back({Key::escape, 0, scene::draft("")});
    scene.prompt = say("Join {0} to a dot next to it", cell_name(*held_dot));
}

}  // namespace parlour::dots_and_boxes
