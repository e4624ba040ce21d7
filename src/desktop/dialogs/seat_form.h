#pragma once

#include <QWidget>

#include "table/setup.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// For each seat, a name, and a person or a computer's level.
class SeatForm : public QWidget {
    Q_OBJECT

public:
    explicit SeatForm(const Setup& setup);

    /// Shows the seats that the setup's options call for. Hidden ones keep what was entered.
    void suit(const Setup& setup);
    [[nodiscard]] Players players() const;

private:
    struct Row {
        QLabel* label;
        QComboBox* kind;
        QLineEdit* name;
    };

    std::vector<Row> rows_;
    int seat_count_ = 0;
    QLabel* note_;
};

}  // namespace parlour::desktop
