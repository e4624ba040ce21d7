#pragma once

#include <deque>
#include <functional>

#include "core/time.h"

namespace parlour {

/// Runs slow work for a table. The front end supplies it, and so decides about threads.
class Worker {
public:
    using Reply = std::function<void()>;
    using Job = std::function<Reply()>;

    virtual ~Worker() = default;
    /// Runs `job` on any thread, and then its reply on the table's, but never within this call.
    /// A reply may be held back to suit a person's eye, but not for more than `patience`.
    virtual void post(Job job, Duration patience) = 0;
};

/// A worker without threads, for the command line and tests: jobs wait until they are run.
class QueueWorker final : public Worker {
public:
    void post(Job job, Duration /*patience*/) override { jobs_.push_back(std::move(job)); }

    /// Runs the oldest job and its reply; false if there was none.
    bool run_one() {
        if (jobs_.empty()) return false;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        job()();
        return true;
    }
    /// Includes the jobs that these lead to.
    void run_all() {
        while (run_one()) {
        }
    }

private:
    std::deque<Job> jobs_;
};

}  // namespace parlour
