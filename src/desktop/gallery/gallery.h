#pragma once

#include <thread>

#include <QWidget>

#include "games/catalog.h"
#include "store/autosaves.h"

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

class CardGrid;

/// Where a game is chosen: a card for each, a search that any typing starts, and the groups.
class Gallery : public QWidget {
    Q_OBJECT

public:
    /// Without `autosaves` it is for a picture, and whole in its first frame.
    explicit Gallery(const Autosaves* autosaves);

    /// The game whose card has, or last had, the focus.
    [[nodiscard]] const Game& current_game() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const parlour::Game& game);
    void current_game_changed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build_header();
    [[nodiscard]] QLayout* make_chips();
    [[nodiscard]] bool in_chosen_group(const Game& game) const;
    void filter();
    void show_all();
    void focus_cards();
    [[nodiscard]] bool handle_search_key(int key);
    void look_for_unfinished();
    void mark(const Game& game, bool unfinished);

    std::optional<Autosaves> autosaves_;
    QLayout* header_ = nullptr;
    QLabel* greeting_;
    QLineEdit* search_;
    QButtonGroup* chips_;
    CardGrid* grid_;
    QLabel* no_match_;
    bool looked_ = false;
    std::jthread looking_;  // Telling whether a game is over takes a replay.
};

}  // namespace parlour::desktop
