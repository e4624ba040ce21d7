#include "formats/picture.h"

#include "core/text.h"
#include "games/assets.h"
#include "games/catalog.h"
#include "scene/svg.h"
#include "table/history.h"

namespace parlour {

std::string svg_picture(const Record& record) {
    const Observation seen = History(record).now().observe(spectator);
    return scene::to_svg(find_game(record.game->id).view.draw(seen, {}),
                         {.title = picture_title(record), .art = find_asset});
}

std::string picture_title(const Record& record) {
    std::vector<std::string> names;
    for (const Player& player : record.players) {
        if (!player.name.empty()) names.push_back(player.name);
    }
    return english(record.game->name) + (names.empty() ? "" : ": " + join(names, " – "));
}

}  // namespace parlour
