#include "monkey/coverage.h"

#include <QMenuBar>
#include <fmt/core.h>

#include "core/text.h"
#include "desktop/language/language.h"
#include "desktop/look/appearance.h"
#include "monkey/hands.h"
#include "monkey/lookup.h"

namespace parlour::test {
namespace {

constexpr const char* games_moved = "Games, by inputs after which they had moved on";

void gather_commands(const QWidget& menu, QList<QAction*>& commands) {
    for (QAction* action : menu.actions()) {
        // Its items come and go with the game.
        if (action->menu() && class_of(*action->menu()) == "GroundMenu") continue;
        if (action->menu()) gather_commands(*action->menu(), commands);
        if (!action->menu() && !action->isSeparator()) commands << action;
    }
}

}  // namespace

Coverage::Coverage() {
    for (const Game& game : catalog()) counts_[games_moved][std::string(game.model.id)];
    for (const auto& language : desktop::languages)
        counts_["Languages"][std::string(language.code)];
    for (const char* look : {"light", "dark", "high contrast"}) counts_["Looks"][look];
    for (const char* screen : {"gallery", "game", "StudyPage", "LessonPage", "PuzzlePage",
                               "EditorPage", "HistoryPage"}) {
        counts_["Screens"][screen];
    }
}

void Coverage::follow(desktop::MainWindow& window) {
    QList<QAction*> commands;
    gather_commands(*window.menuBar(), commands);
    for (int index = 0; index < commands.size(); ++index) {
        // Only the first window is sure to speak English.
        if (index == std::ssize(command_names_)) {
            command_names_.push_back(commands[index]->text().remove('&').toStdString());
            counts_["Commands"][command_names_.back()];
        }
        QObject::connect(commands[index], &QAction::triggered, &window,
                         [this, index] { count("Commands", command_names_[index]); });
    }
}

void Coverage::look_at(desktop::MainWindow& window) {
    const desktop::Presenter* presenter = presenter_of(window);
    const desktop::Page* page = page_of(window);
    const std::string base = presenter ? "game" : "gallery";
    count("Screens", page ? class_of(*page).toStdString() : base);
    const QWidget& surface = surface_of(window);
    if (&surface != &window) count("Dialogs and menus", class_of(surface).toStdString());
    if (const std::string_view code = desktop::chosen_language(); !code.empty()) {
        count("Languages", std::string(code));
    }
    const desktop::Appearance look = desktop::current_appearance();
    count("Looks", look.theme == scene::Theme::dark ? "dark" : "light");
    if (look.high_contrast) count("Looks", "high contrast");

    const std::string game(presenter ? presenter->game().model.id : "");
    const int actions = presenter ? presenter->standing()->action_count() : 0;
    const bool over = presenter && presenter->table().over();
    if (game == last_game_ && actions > last_action_count_) count(games_moved, game);
    if (game == last_game_ && over && !was_over_) count("Games, by ends reached", game);
    last_game_ = game;
    last_action_count_ = actions;
    was_over_ = over;
}

void Coverage::print() const {
    for (const auto& [topic, names] : counts_) {
        std::vector<std::string> parts;
        int total = 0;
        for (const auto& [name, times] : names) {
            parts.push_back(fmt::format("{} {}", name, times));
            total += times;
        }
        fmt::print("{} ({} kinds, {} in all): {}\n", topic, names.size(), total, join(parts, ", "));
    }
}

std::string Coverage::missed() const {
    std::vector<std::string> unreached;
    for (const auto& [topic, names] : counts_) {
        for (const auto& [name, times] : names) {
            if (times == 0) unreached.push_back(name);
        }
    }
    return join(unreached, ", ");
}

bool Coverage::has_played() const {
    return std::ranges::any_of(counts_.at(games_moved),
                               [](const auto& game) { return game.second > 0; });
}

}  // namespace parlour::test
