#pragma once

#include <QWidget>

#include "scene/scene.h"

class QBoxLayout;
class QGridLayout;
class QLabel;
class QTextBrowser;

namespace parlour {
class AnyTable;
}

namespace parlour::desktop {

class ButtonRow;
class EndCard;
class FactsCard;
class MoveList;
class Presenter;
class SeatRow;

/// Everything beside the board: seats, clocks, figures, the result and the moves.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` are the commands that are worth having in reach.
    explicit SidePanel(const QList<QAction*>& buttons);

    /// While an animation's frames run, `settled` is false and the result is held back.
    void show_game(const Presenter& presenter, const scene::Scene& scene, bool settled);
    void show_clocks(const AnyTable& table);
    void add_card(QWidget* card);
    /// Below the board it is as low as can be, and lists the moves only if there is height to
    /// spare. Call show_game() after it.
    void set_below(bool below, int height_under_board);

    [[nodiscard]] EndCard& end_card() const { return *end_card_; }

private:
    void show_seats(const AnyTable& table, const scene::Scene& scene, bool settled);
    void show_comment(const std::string& comment);
    void show_ending(const AnyTable& table, bool settled);

    QLabel* title_;
    QLabel* options_;
    std::vector<SeatRow*> seats_;
    FactsCard* facts_;
    QLabel* prompt_;
    QTextBrowser* comment_;
    EndCard* end_card_;
    MoveList* moves_;
    ButtonRow* buttons_;
    QGridLayout* seat_grid_;
    QBoxLayout* column_;
    bool below_ = false;
    bool room_for_moves_ = true;
};

}  // namespace parlour::desktop
