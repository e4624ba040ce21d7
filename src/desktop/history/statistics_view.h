#pragma once

#include <QScrollArea>

#include "desktop/history/parts_table.h"

class QLabel;
class QPushButton;

namespace parlour::desktop {

class ProgressPlot;

/// The headline figures, the level to try next, the plot, and the table.
class StatisticsView : public QScrollArea {
public:
    StatisticsView(PartsTable::Choose choose_game, const std::function<void(int level)>& play);

    /// An empty id stands for all games.
    void present(const history::Statistics& statistics, const std::string& game);

private:
    [[nodiscard]] QLayout* make_tiles();
    [[nodiscard]] QWidget* make_advice();
    [[nodiscard]] QWidget* make_plot_card();

    std::array<QLabel*, 4> figures_{};
    QLabel* advice_title_;
    QLabel* advice_reason_;
    QPushButton* advice_button_;
    QLabel* plot_title_;
    QLabel* plot_note_;
    ProgressPlot* plot_;
    PartsTable* parts_;
    QLabel* footnote_;
    int next_level_ = 0;
};

}  // namespace parlour::desktop
