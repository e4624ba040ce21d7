#include "store/thread_worker.h"

#include <QDeadlineTimer>

#include "core/seat.h"

namespace parlour {

ThreadWorker::ThreadWorker() {
    pool_.setMaxThreadCount(max_seats);
}

ThreadWorker::~ThreadWorker() {
    // Every job has been told to stop by now, since tables do not outlive their worker.
    pool_.waitForDone();
}

void ThreadWorker::post(Job job, Duration patience) {
    pool_.start(
        [this, job = std::move(job), due = QDeadlineTimer(std::min(least_delay_, patience))] {
            const auto when_due = [this, reply = job(), due] {
                QTimer::singleShot(Duration(due.remainingTime()), this,
                                   [this, reply] { deliver(reply); });
            };
            QMetaObject::invokeMethod(this, when_due, Qt::QueuedConnection);
        });
}

void ThreadWorker::set_held(bool held) {
    held_ = held;
    if (held) return;
    // Not at once: this may be called from within one of the table's events.
    for (const Reply& reply : std::exchange(waiting_, {})) {
        QTimer::singleShot(least_delay_, this, [this, reply] { deliver(reply); });
    }
}

void ThreadWorker::deliver(const Reply& reply) {
    if (held_) {
        waiting_.push_back(reply);
    } else {
        reply();
    }
}

}  // namespace parlour
