#pragma once

#include <QWidget>

#include "store/settings.h"
#include "table/setup.h"

namespace parlour::desktop {

class ClockForm;
class OptionForm;
class SeatForm;

/// A game's options, players and clock.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    SetupForm(const Setup& setup, const KnownEngines& engines, bool offers_remote = false);

    /// The game that it describes. Throws Error if that cannot begin.
    [[nodiscard]] Record begin() const;

signals:
    void changed();
    void failed(const parlour::Message& problem);

private:
    const GameModel& game_;
    OptionForm* option_form_;
    SeatForm* seat_form_;
    ClockForm* clock_form_;
};

}  // namespace parlour::desktop
