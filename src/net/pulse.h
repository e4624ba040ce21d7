#pragma once

#include <QTimer>

#include "table/any_table.h"

namespace parlour::net {

/// Calls a table's catch_up() as often as it needs: several times a tick in real time.
class Pulse {
public:
    Pulse(AnyTable& table, std::function<bool()> in_real_time) {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this, &table, in_real_time = std::move(in_real_time)] {
            table.catch_up();
            const Duration interval(in_real_time() ? 4 : 20);
            if (timer_.intervalAsDuration() != interval) timer_.setInterval(interval);
        });
        timer_.start(0);
    }

private:
    QTimer timer_;
};

}  // namespace parlour::net
