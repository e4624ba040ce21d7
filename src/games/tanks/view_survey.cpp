#include "games/tanks/view_survey.h"

#include <algorithm>

#include "games/tanks/view_scenery.h"

namespace parlour::tanks {
namespace {

using namespace scene;

/// In metres.
constexpr int stretch_width = 100;

Target tank_target(const Battle& battle, Seat seat) {
    const Spot stand = battle.landscape.stands()[seat];
    Message label = say("Tank {0}, {1} m from the left, {2} m high", seat + 1,
                        whole_metres(stand.x), whole_metres(stand.y));
    if (!battle.fighting.contains(seat)) {
        label =
            say("{0}, {1}", label, battle.wrecked.contains(seat) ? say("destroyed") : say("out"));
    } else if (const auto& last = battle.last_firings[seat]) {
        label = say("{0}; its last shell fell at {1} m", label, whole_metres(last->burst.x));
    }
    return {Rect::around(point_of(stand) - Point{0, 14}, 64, 48), std::move(label)};
}

Target ground_target(const Landscape& landscape, int from) {
    Length highest = 0;
    for (int column = from; column < from + stretch_width; ++column)
        highest = std::max(highest, landscape.ground_at(column * metre));
    const double top = point_of({0, highest}).y;
    return {{1.0 * from, top, stretch_width, field_box.bottom() - top},
            say("Ground from {0} to {1} m, up to {2} m high", from, from + stretch_width,
                whole_metres(highest))};
}

}  // namespace

void add_survey(Scene& scene, const Battle& battle) {
    for (Seat seat = 0; seat < battle.tank_count(); ++seat)
        scene.targets.push_back(tank_target(battle, seat));
    if (battle.wind) {
        scene.targets.push_back({Rect::around({field_box.width / 2, 34}, 96, 34),
                                 say("Wind: {0}", wind_text(*battle.wind))});
    }
    for (int from = 0; from < column_count; from += stretch_width)
        scene.targets.push_back(ground_target(battle.landscape, from));
}

}  // namespace parlour::tanks
