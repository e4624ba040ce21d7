#pragma once

#include <memory>

#include <QWidget>

#include "desktop/play/presenter.h"
#include "store/settings.h"
#include "store/thread_worker.h"

namespace parlour::desktop {

class BoardWidget;
class CoverWidget;
class EndCard;
class SidePanel;

/// The least time that a computer seems to take over a move.
[[nodiscard]] Duration answer_delay(const Record& record);

/// The board, its covers and the side panel, wired to the presenter of the game on show.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    explicit GameScreen(const QList<QAction*>& panel_buttons);

    /// Replaces any game on show. The caller connects to the presenter, and then starts it.
    Presenter& open(Record record, scene::Preferences preferences);
    Presenter& open(AnyTable& shared, scene::Preferences preferences);
    void close_game();
    /// Brings all beside the board up to date with the game and the theme.
    void refresh();
    /// They apply in real time only.
    void set_key_choices(const KeyChoices& choices);
    /// Puts it in the side panel, above the moves.
    void add_card(QWidget* card);
    /// Keeps every computer from moving, for a picture.
    void freeze();

    /// Null when no game is on show.
    [[nodiscard]] Presenter* presenter() const { return presenter_.get(); }
    [[nodiscard]] BoardWidget& board() const { return *board_; }
    [[nodiscard]] EndCard& end_card() const;
    /// For the status line.
    [[nodiscard]] QString status() const;
    /// Whether a timer is set for the clocks.
    [[nodiscard]] bool awaits_clocks() const { return clock_timer_.isActive(); }
    /// The size that suits the board, but no larger than `room`.
    [[nodiscard]] QSize size_for_board(QSize room) const;

signals:
    void changed();
    void heard(parlour::scene::Sound sound);

private:
    Presenter& connect_up(std::unique_ptr<Presenter> presenter);
    void show_cover();
    void await_clocks();
    void show_clocks();

    ThreadWorker worker_;  // Before the presenter, which it must outlive.
    std::unique_ptr<Presenter> presenter_;
    BoardWidget* board_;
    CoverWidget* cover_;
    SidePanel* panel_;
    QTimer clock_timer_;
    Duration elapsed_when_set_{};
    bool frozen_ = false;
};

}  // namespace parlour::desktop
