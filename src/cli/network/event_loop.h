#pragma once

#include <exception>
#include <functional>
#include <optional>

#include <QCoreApplication>
#include <QTimer>

namespace parlour::cli {

/// Qt's event loop, for a command that does its work in rounds between events.
class EventLoop {
public:
    EventLoop() {
        if (QCoreApplication::instance() == nullptr) application_.emplace(count_, &name_);
        alarm_.emplace().setSingleShot(true);
    }

    /// Has a round follow the present event.
    void wake() { alarm_->start(0); }

    /// Until `round` returns false, or throws.
    void run(const std::function<bool()>& round) {
        constexpr int longest_sleep = 250;
        std::exception_ptr failure;
        QEventLoop loop;
        QObject::connect(&*alarm_, &QTimer::timeout, &loop, [&] {
            alarm_->start(longest_sleep);
            try {
                if (round()) return;
            } catch (...) {
                failure = std::current_exception();  // It may not pass through Qt.
            }
            alarm_->disconnect(&loop);
            loop.quit();
        });
        wake();
        loop.exec();
        if (failure) std::rethrow_exception(failure);
    }

private:
    int count_ = 0;
    char* name_ = nullptr;
    std::optional<QCoreApplication> application_;
    std::optional<QTimer> alarm_;
};

}  // namespace parlour::cli
