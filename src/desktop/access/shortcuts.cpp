#include "desktop/access/shortcuts.h"

#include <QMenuBar>

#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

QStringList names_of(const QList<QKeySequence>& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) names << key.toString(QKeySequence::NativeText);
    return names;
}

Shortcut shortcut(const Message& deed, const QList<QKeySequence>& keys) {
    return {translated(deed), names_of(keys)};
}

QString plain_text(const QAction& action) {
    return action.text().remove('&').remove(u'…');
}

void add_items(std::vector<Shortcut>& shortcuts, const QMenu& menu) {
    for (const QAction* item : menu.actions()) {
        if (item->menu()) add_items(shortcuts, *item->menu());
        if (!item->shortcuts().isEmpty())
            shortcuts.push_back({plain_text(*item), names_of(item->shortcuts())});
    }
}

ShortcutGroup board_keys() {
    return {translated(say("Board")),
            {{translated(say("Move the cursor")), {"←", "↑", "→", "↓"}},
             shortcut(say("Previous or next place"), {Qt::Key_PageUp, Qt::Key_PageDown}),
             shortcut(say("Play at the cursor"), {Qt::Key_Return, Qt::Key_Space}),
             shortcut(say("Flag or erase, as a right click does"), {Qt::SHIFT | Qt::Key_Return}),
             shortcut(say("Drop a half-built move, or leave a page"), {Qt::Key_Escape}),
             shortcut(say("Skip an animation"), {Qt::Key_Space, Qt::Key_Escape}),
             shortcut(say("Next or previous control"), {Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab})}};
}

ShortcutGroup review_keys() {
    return {translated(say("Review")),
            {{translated(say("Previous or next move")), {"←", "→"}},
             {translated(say("Previous or next variation")), {"↑", "↓"}},
             shortcut(say("Start or end of the game"), {Qt::Key_Home, Qt::Key_End}),
             shortcut(say("Run or stop the replay"), {Qt::Key_Space}),
             shortcut(say("Show or leave the best line"), {Qt::Key_L})}};
}

ShortcutGroup editor_keys() {
    return {translated(say("Set up a position")), {{translated(say("Choose a piece")), {"1–9"}}}};
}

}  // namespace

std::vector<ShortcutGroup> all_shortcuts(const QMenuBar& bar) {
    std::vector<ShortcutGroup> groups{board_keys()};
    for (const QAction* title : bar.actions()) {
        ShortcutGroup group{plain_text(*title)};
        if (title->menu()) add_items(group.shortcuts, *title->menu());
        if (!group.shortcuts.empty()) groups.push_back(std::move(group));
    }
    groups.insert(groups.end(), {review_keys(), editor_keys()});
    return groups;
}

}  // namespace parlour::desktop
