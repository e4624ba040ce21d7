#pragma once

#include <stop_token>

#include "core/message.h"
#include "table/worker.h"

namespace parlour::desktop {

/// One piece of work at a time on a worker, which can be dropped without waiting for it.
class Errand {
public:
    /// It runs on another thread, so it must own all that it reads.
    using Work = std::function<Worker::Reply(const std::stop_token&)>;
    using Failure = std::function<void(const Message& reason)>;

    Errand(Worker& worker, Failure on_failure)
        : worker_(worker), on_failure_(std::move(on_failure)) {}
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { drop(); }

    /// Drops any work before it.
    void start(Work work);
    /// The work is told to stop, and neither its reply nor its failure will be heard.
    void drop() { stop_.request_stop(); }

private:
    Worker& worker_;
    Failure on_failure_;
    std::stop_source stop_;
};

}  // namespace parlour::desktop
