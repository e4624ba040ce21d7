#pragma once

#include <optional>

#include <QWidget>

#include "table/time_limit.h"

class QComboBox;
class QSpinBox;

namespace parlour::desktop {

/// No time limit, or one of the three kinds with its figures.
class ClockForm : public QWidget {
    Q_OBJECT

public:
    explicit ClockForm(const std::optional<TimeLimit>& limit);

    [[nodiscard]] std::optional<TimeLimit> time_limit() const;

private:
    void show_fields_of_kind();

    QComboBox* kind_;
    QSpinBox* minutes_;
    QSpinBox* increment_;
    QSpinBox* periods_;
    QSpinBox* period_;
};

}  // namespace parlour::desktop
