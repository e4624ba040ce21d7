#pragma once

#include <QTableWidget>

#include "store/history/statistics.h"

namespace parlour::desktop {

/// A row of figures for each game, or for each level of one. It is as tall as its rows.
class PartsTable : public QTableWidget {
public:
    using Choose = std::function<void(const std::string& game)>;
    /// `choose` hears of a click on a game's row, or Enter.
    explicit PartsTable(Choose choose);

    void list(const std::vector<history::Part>& parts, bool of_one_game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_columns();

    bool of_one_game_ = false;
};

}  // namespace parlour::desktop
