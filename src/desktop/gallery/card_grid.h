#pragma once

#include <QScrollArea>
#include <QTimer>

#include "desktop/gallery/game_search.h"

namespace parlour::desktop {

class GameCard;

/// The games' cards, in as many columns as fit. It is one stop for Tab, and arrows move within it.
/// Its first frame has no pictures: those of the cards in view follow one at a time, and the rest
/// when they are scrolled to.
class CardGrid : public QScrollArea {
    Q_OBJECT

public:
    /// If `still`, it is for a picture, and is whole in its first frame.
    explicit CardGrid(bool still);

    /// Shows these games alone, in this order, and makes the first one current.
    void show_games(const Games& games);
    [[nodiscard]] bool empty() const { return shown_.empty(); }
    [[nodiscard]] GameCard& card_of(const Game& game) const;
    /// The card that has, or last had, the focus.
    [[nodiscard]] GameCard& current() const { return *current_; }
    /// Lights the current card while the focus is elsewhere.
    void set_lit(bool lit);

    /// The room at each side of the cards.
    [[nodiscard]] static int margin_within(int width);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const parlour::Game& game);
    void current_changed();
    /// Up was pressed in the top row.
    void left_upwards();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void make_current(GameCard* card);
    void allow_next_picture();
    [[nodiscard]] bool handle_key(int key);

    bool still_;
    std::vector<GameCard*> cards_;  // In the order of the catalog.
    std::vector<GameCard*> shown_;
    GameCard* current_ = nullptr;
    bool lit_ = false;
    QTimer picture_timer_;
};

}  // namespace parlour::desktop
