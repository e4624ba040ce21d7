#include "monkey/invariants.h"

#include <QPixmapCache>

#include "desktop/learn/learn.h"
#include "monkey/lookup.h"
#include "support/long_run/require.h"

namespace parlour::test {
namespace {

bool leads_to(const Record& record, const Standing& standing) {
    const History replayed(record);
    return replayed.now().state().equals(standing.state()) &&
           replayed.now().observe(spectator) == standing.observe(spectator);
}

}  // namespace

void check_replay(desktop::MainWindow& window) {
    if (const desktop::Page* page = page_of(window)) {
        if (const auto record = page->record()) check_every_line(*record);
    }
    const desktop::Presenter* presenter = presenter_of(window);
    if (!presenter) return;
    require(leads_to(presenter->own_table()->record(), *presenter->standing()),
            "the game on the table does not replay from its record");
}

void check_commands(desktop::MainWindow& window) {
    const GameModel& game = window.current_game();
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut() != QKeySequence(Qt::CTRL | Qt::Key_L)) continue;
        require(action->isEnabled() == desktop::has_lesson(game),
                "the menus are those of another game");
    }
}

void check_autosave(desktop::MainWindow& window) {
    const desktop::Presenter* presenter = presenter_of(window);
    if (!presenter) return;
    const std::optional<Record> saved =
        window.user_data().autosaves()->latest(presenter->game().model);
    require(saved.has_value(), "the game on the table has no autosave that opens");
    // While a game runs in real time, it is saved only every few seconds.
    if (presenter->real_time() && !presenter->table().paused() && !presenter->table().over())
        return;
    require(leads_to(*saved, *presenter->standing()), "the autosave is not the game on the table");
}

Census take_census() {
    // Qt bounds these two caches itself, but how full they are is a matter of chance.
    QPixmapCache::clear();
    QFont::cleanup();
    auto objects = QApplication::instance()->findChildren<QObject*>().size();
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (!window->parent()) objects += 1 + window->findChildren<QObject*>().size();
    }
    return {static_cast<int>(QApplication::allWidgets().size()), static_cast<int>(objects),
            measure_memory()};
}

}  // namespace parlour::test
