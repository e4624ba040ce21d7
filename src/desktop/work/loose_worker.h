#pragma once

#include "table/worker.h"

namespace parlour::desktop {

/// Runs each job on a thread that belongs to the application, so that only the program's own end
/// waits for it. A reply may therefore come after this worker has gone.
class LooseWorker final : public Worker {
public:
    void post(Job job, Duration patience) override;

    /// From within a job: has `reply` run on the interface thread, ahead of the job's own.
    static void pass_back(Reply reply);
};

}  // namespace parlour::desktop
