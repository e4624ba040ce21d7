#include "games/stealth/bot.h"

#include "games/common/walking/footwork.h"
#include "games/stealth/rules.h"

namespace parlour::stealth {

std::string choose_input(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const Footwork footwork = Footwork::of(thinking);
    if (!footwork.decides_now(sight.player, thinking)) return input_name(Input::tick);
    const Errand errand{sight.floor,  sight.player.cell(), exit_of(sight.floor.size()),
                        sight.guards, sight.ticks,         view_of};
    return input_name(wary_step(errand, footwork));
}

}  // namespace parlour::stealth
