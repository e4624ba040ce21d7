#pragma once

#include <QWidget>

#include "store/settings.h"
#include "table/setup.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// For each seat, a name, and a person, a computer's level or an engine.
class SeatForm : public QWidget {
    Q_OBJECT

public:
    SeatForm(const Setup& setup, const KnownEngines& engines, bool offers_remote = false);

    /// Shows the seats that the setup's options call for. Hidden ones keep what was entered.
    void suit(const Setup& setup);
    void show_seats(int count, Starter starter);
    [[nodiscard]] Players players() const;

private:
    struct Row {
        QLabel* label;
        QComboBox* kind;
        QLineEdit* name;
    };

    [[nodiscard]] Row make_row(Seat seat, const Player& player);

    Players choices_;  // In the order of each row's list.
    std::vector<Row> rows_;
    int seat_count_ = 0;
    QLabel* note_;
};

}  // namespace parlour::desktop
