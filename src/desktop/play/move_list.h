#pragma once

#include <QTableWidget>

#include "scene/scene.h"
#include "table/listed_moves.h"

namespace parlour::desktop {

/// The moves so far, each with its seat's piece.
class MoveList : public QTableWidget {
    Q_OBJECT

public:
    MoveList();

    /// Rewrites only the rows that have changed.
    void set(const std::vector<ListedMove>& moves, const std::vector<scene::SeatCard>& seats);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void suit_font();
    void write_rows(int first);

    std::vector<ListedMove> shown_;
    std::vector<scene::Sprite> pieces_;
};

}  // namespace parlour::desktop
