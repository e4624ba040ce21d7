#pragma once

#include <functional>

#include <QBoxLayout>

namespace parlour::desktop {

class BoardWidget;

/// Lays out a page as a board with a panel beside it, or below it if the page is narrow. On a very
/// large page the panel and its lettering grow, and it keeps close to the board.
class BoardAndPanel : public QBoxLayout {
public:
    /// Told at each resize, so that the panel can arrange itself. Its width is set for it.
    using Follower = std::function<void(bool below)>;

    /// `around_board` holds the board and whatever goes with it; null for the board alone.
    BoardAndPanel(QWidget& page, BoardWidget& board, QLayout* around_board, QWidget& panel,
                  Follower follower);

    /// The size of page that suits this board, but no larger than `room`.
    [[nodiscard]] static QSize page_size_for(QSizeF board, QSize room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool below() const { return direction() == TopToBottom; }
    void place_panel();
    void enlarge_panel(double zoom);
    void keep_together();

    BoardWidget& board_;
    QWidget& panel_;
    Follower follower_;
    double zoom_ = 1;
};

}  // namespace parlour::desktop
