#include "desktop/work/services.h"

#include <QThread>

#include "engines/outside_engine.h"
#include "store/system.h"

namespace parlour::desktop {

Budget app_budget(Duration time) {
    return {.time = time,
            .threads = std::max(1, QThread::idealThreadCount() - 1),
            .run_at_once = run_on_threads};
}

Services app_services(Worker& worker) {
    return {.clock = steady_clock(),
            .worker = &worker,
            .budget = app_budget(),
            .longest_wait = usual_longest_wait,
            .make_engine = engines::engine_maker()};
}

}  // namespace parlour::desktop
