#include "desktop/work/loose_worker.h"

#include <QCoreApplication>
#include <QThread>

namespace parlour::desktop {

void LooseWorker::post(Job job, Duration /*patience*/) {
    QThread* thread = QThread::create([job = std::move(job)] { pass_back(job()); });
    thread->setParent(QCoreApplication::instance());
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

/// The thread's own object lives on the interface thread, and outlasts the job.
void LooseWorker::pass_back(Reply reply) {
    QMetaObject::invokeMethod(QThread::currentThread(), std::move(reply), Qt::QueuedConnection);
}

}  // namespace parlour::desktop
