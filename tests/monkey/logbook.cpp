#include "monkey/logbook.h"

#include <QString>
#include <fmt/core.h>

#include "support/long_run/watchdog.h"

namespace parlour::test {
namespace {

constexpr std::size_t inputs_kept = 25;

Logbook* open_logbook = nullptr;

void on_qt_message(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    // The off-screen platform says this of whatever needs a window manager.
    if (text.startsWith("This plugin does not support")) return;
    if (type == QtDebugMsg || type == QtInfoMsg) return;
    open_logbook->note_fault("Qt warns: " + text.toStdString());
}

}  // namespace

Logbook::Logbook() {
    open_logbook = this;
    qInstallMessageHandler(on_qt_message);
}

Logbook::~Logbook() {
    qInstallMessageHandler(nullptr);
}

void Logbook::note_input(std::string line) {
    const std::scoped_lock lock(mutex_);
    latest_.push_back(std::move(line));
    if (latest_.size() > inputs_kept) latest_.pop_front();
    feed_watchdog(trail());
}

void Logbook::note_fault(const std::string& fault) {
    const std::scoped_lock lock(mutex_);
    if (++faults_[fault] == 1) fmt::print(stderr, "FAILED: {}\n{}", fault, trail());
}

bool Logbook::report() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [fault, count] : faults_) fmt::print("FAILED {} times: {}\n", count, fault);
    return faults_.empty();
}

std::string Logbook::trail() const {
    std::string text;
    for (const std::string& line : latest_) text.append("  ").append(line).append("\n");
    return text;
}

}  // namespace parlour::test
