#include "games/labyrinth/bot.h"

#include "games/common/walking/footwork.h"
#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {

std::string Autopilot::operator()(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const Size size = sight.floor.size();
    if (!hoped_floor_ || hoped_floor_->size() != size) hoped_floor_ = CellSet::all(size);
    hoped_floor_ = (*hoped_floor_ - sight.lit) | sight.floor;

    const Footwork footwork = Footwork::of(thinking);
    if (!footwork.decides_now(sight.player, thinking)) return input_name(Input::tick);
    Errand errand{*hoped_floor_, sight.player.cell(), exit_of(size), {}, sight.ticks, reach_of};
    if (sight.dragon) errand.foes.push_back(*sight.dragon);
    return input_name(wary_step(errand, footwork));
}

}  // namespace parlour::labyrinth
