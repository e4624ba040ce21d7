#pragma once

#include <QWidget>

#include "core/seat.h"
#include "scene/item.h"

namespace parlour::desktop {

class StudyPresenter;

/// The winning chances through the game: the first seat's above the middle, and the second's
/// below. A click or a drag goes to a move.
class ChancesGraph : public QWidget {
    Q_OBJECT

public:
    explicit ChancesGraph(StudyPresenter& study);

    void set_pieces(std::vector<scene::Sprite> pieces);
    [[nodiscard]] QPointF point_of(int position, double chances) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] int position_at(double x) const;
    [[nodiscard]] double legend_row(Seat seat) const;
    void paint_curve(QPainter& painter) const;
    void paint_faults(QPainter& painter) const;
    void paint_place(QPainter& painter) const;
    void paint_figures(QPainter& painter, double chances) const;

    StudyPresenter& study_;
    std::vector<scene::Sprite> pieces_;
};

}  // namespace parlour::desktop
