#pragma once

#include <QThreadPool>
#include <QTimer>

#include "core/time.h"
#include "table/worker.h"

namespace parlour {

/// Runs the computers' thinking on other threads, and hands their answers back at a pace that a
/// person can follow.
class ThreadWorker final : public QObject, public Worker {
public:
    ThreadWorker();
    ThreadWorker(const ThreadWorker&) = delete;
    ThreadWorker& operator=(const ThreadWorker&) = delete;
    ~ThreadWorker() override;

    void post(Job job, Duration patience) override;

    /// No reply runs sooner than this after its job was posted, unless its patience is less.
    void set_least_delay(Duration delay) { least_delay_ = delay; }
    /// Replies wait while this is set.
    void set_held(bool held);

private:
    void deliver(const Reply& reply);

    QThreadPool pool_;
    Duration least_delay_{};
    bool held_ = false;
    std::vector<Reply> waiting_;
};

}  // namespace parlour
