#include "desktop/dialogs/watch_dialog.h"

#include <QDialog>
#include <QScreen>
#include <QVBoxLayout>

#include "desktop/look/words.h"
#include "desktop/play/game_screen.h"

namespace parlour::desktop {

void watch_game(QWidget* parent, Record record, scene::Preferences preferences,
                const std::function<void(scene::Sound)>& play_sound) {
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("{0}: replay", record.game->name)));
    auto* screen = new GameScreen({});
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(screen);
    QObject::connect(screen, &GameScreen::heard, &dialog, play_sound);
    QObject::connect(screen, &GameScreen::review_done, &dialog, &QDialog::accept);

    Presenter& game = screen->open(std::move(record), preferences);
    game.start();
    game.begin_review();
    dialog.resize(screen->size_for_board(parent->screen()->availableSize() * 0.85));
    dialog.exec();
}

}  // namespace parlour::desktop
