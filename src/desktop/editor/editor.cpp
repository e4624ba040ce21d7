#include "desktop/editor/editor.h"

#include "desktop/editor/editor_page.h"
#include "store/system.h"

namespace parlour::desktop {

void open_editor(Stage& stage) {
    auto game = stage.current_record();
    if (!game) {
        const Setup setup = stage.current_setup();
        game = new_record(*setup.game, setup.options, fresh_seed());
        seat_players(*game, setup.players);
    }
    stage.open_page(std::make_unique<EditorPage>(stage, *game));
}

}  // namespace parlour::desktop
