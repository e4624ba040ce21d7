#pragma once

#include <QWidget>

#include "store/history/statistics.h"

namespace parlour::desktop {

/// A curve over the latest games, with each game's result beneath it.
class ProgressPlot : public QWidget {
public:
    ProgressPlot();

    void plot(history::Progress progress);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool shows_results() const;
    [[nodiscard]] QString figure(double value) const;
    void paint_scale(QPainter& painter, const QRectF& area) const;

    history::Progress progress_;
};

}  // namespace parlour::desktop
