#include "desktop/history/history_words.h"

#include "desktop/look/words.h"
#include "store/history/wording.h"

namespace parlour::desktop {

QString name_or_board(const Message& name, std::string_view game, const history::Level& level) {
    if (!name.empty()) return translated(name);
    const auto board = history::board_of(game, level);
    return board ? options_text(history::model_of(game)->options, *board) : QString();
}

scene::Colour colour_of(history::Result result) {
    if (result == history::Result::win) return scene::palette::accent;
    return result == history::Result::loss ? scene::palette::danger : scene::palette::quiet_ink;
}

}  // namespace parlour::desktop
