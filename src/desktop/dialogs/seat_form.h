#pragma once

#include <QWidget>

#include "table/player.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// For each seat, a name, and a person or a computer's level.
class SeatForm : public QWidget {
    Q_OBJECT

public:
    SeatForm(const Players& players, bool first_seat_starts);

    /// Seats that are hidden keep what was entered.
    void set_seat_count(int count);
    [[nodiscard]] Players players() const;

private:
    struct Row {
        QLabel* label;
        QComboBox* kind;
        QLineEdit* name;
    };

    std::vector<Row> rows_;
    int seat_count_ = 0;
    bool first_seat_starts_;
};

}  // namespace parlour::desktop
