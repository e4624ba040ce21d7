#include "monkey/monkey.h"

#include <QThread>
#include <fmt/core.h>

#include "desktop/gallery/gallery.h"
#include "monkey/chaperone.h"
#include "monkey/fast_clock.h"
#include "monkey/lookup.h"
#include "support/long_run/watchdog.h"

namespace parlour::test {
namespace {

/// A census ends each round, and the first rounds warm the caches.
constexpr int rounds = 10;
constexpr int warm_up_rounds = 3;
/// From this many inputs on, the caches are full after the warm-up, and all must be reached.
constexpr int long_run = 50'000;

constexpr int allowed_objects = 30;
/// The board keeps two pictures of its latest size, which is 4 MiB each at most.
constexpr Memory allowed_when_warm{.heap = 8 << 10, .resident = 24 << 10};
constexpr Memory allowed_when_cold{.heap = 48 << 10, .resident = 96 << 10};

}  // namespace

Monkey::Monkey(Plan plan, Logbook& logbook)
    : plan_(std::move(plan)),
      logbook_(logbook),
      random_(derive_seed(plan_.seed, 1)),
      whims_(hands_, plan_.seed, std::clamp(plan_.inputs / 30, 20, 300)) {
    beat_.setSingleShot(true);
    beat_.callOnTimeout(this, [this] { step(); });
}

bool Monkey::run() {
    QApplication::setQuitOnLastWindowClosed(false);
    launch();
    beat_.start(0);
    QApplication::exec();
    beat_.stop();
    coverage_.print();
    const bool flat = stayed_flat();
    return reached_enough() && flat;
}

void Monkey::launch() {
    window_.reset();
    window_ = std::make_unique<desktop::MainWindow>(UserData::Access::user_folders);
    window_->installEventFilter(this);
    window_->reopen();
    window_->show();
    coverage_.follow(*window_);
    coverage_.count("Windows", "opened");
}

/// A new window would start without what the old one has leaked, so Quit works only at first.
bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || may_quit()) return false;
    event->ignore();
    return true;
}

bool Monkey::may_quit() const {
    return censuses_.empty();
}

void Monkey::step() {
    // First, since this step may not return until later ones have closed a dialog.
    beat_.start(0);
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog && needs_chaperone(*dialog)) {
        coverage_.count("Dialogs that were answered for it", class_of(*dialog).toStdString());
        return chaperone(*dialog, plan_.documents, random_);
    }
    if (hands_.busy()) return hands_.send_next();
    if (!window_->isVisible()) {
        if (QThread::currentThread()->loopLevel() == 1) launch();
        return;
    }
    // There is no window manager to do it.
    QWidget& front = dialog ? *dialog : *window_;
    if (!front.isActiveWindow() && !QApplication::activePopupWidget()) front.activateWindow();

    const std::int64_t round_end =
        std::int64_t{plan_.inputs} * (std::ssize(censuses_) + 1) / rounds;
    given_ < round_end ? give_input() : rest();
}

void Monkey::give_input() {
    check();
    coverage_.look_at(*window_);
    skip_time(Duration(random_.percent(10) ? 600 : 60));
    const Hands::Input input = whims_.next(*window_);
    coverage_.count("Inputs", input.kind);
    logbook_.note_input(fmt::format("{} [{}] {} {}", ++given_, window_->windowTitle().toStdString(),
                                    input.kind, input.detail.toStdString()));
    if (!plan_.litters) return;
    new QObject(window_.get());
    qWarning("litter");
}

void Monkey::check() {
    try {
        check_replay(*window_);
        check_commands(*window_);
        if (given_ % 10 == 0) check_autosave(*window_);
    } catch (const std::exception& fault) {
        logbook_.note_fault(fault.what());
    }
}

/// Goes to the gallery, and lets all work and all deleting finish, so that censuses compare.
void Monkey::rest() {
    constexpr int beats_to_settle = 30;
    skip_time(Duration(500));
    if (QWidget& surface = surface_of(*window_); &surface != window_.get()) {
        surface.close();
        return;
    }
    if (!on_show<desktop::Gallery>(*window_)) {
        hands_.press(*window_, Qt::CTRL | Qt::Key_G);
        return;
    }
    if (beats_at_rest_ == 0) {
        window_->showNormal();
        window_->resize(900, 600);
    }
    QThread::msleep(5);
    const bool works =
        QApplication::instance()->findChild<QThread*>({}, Qt::FindDirectChildrenOnly);
    if (++beats_at_rest_ < beats_to_settle || works) return;

    beats_at_rest_ = 0;
    const Census& census = censuses_.emplace_back(take_census());
    fmt::print("After {} inputs and {:.0f} processor seconds: {} widgets, {} objects, {}\n", given_,
               processor_seconds(), census.widgets, census.objects,
               census.memory ? census.memory->text() : "memory not measured");
    std::fflush(stdout);
    if (std::ssize(censuses_) < rounds) return;
    beat_.stop();
    QApplication::exit();
}

bool Monkey::stayed_flat() const {
    const Census& warm = censuses_.at(warm_up_rounds - 1);
    const Census& last = censuses_.back();
    const bool few_objects = last.objects - warm.objects <= allowed_objects;
    if (!few_objects) {
        fmt::print("FAILED: the count of objects grew by more than {}\n", allowed_objects);
    }
    const Memory allowance = plan_.inputs >= long_run ? allowed_when_warm : allowed_when_cold;
    return report_memory(warm.memory, last.memory, allowance) && few_objects;
}

bool Monkey::reached_enough() const {
    const std::string missed = coverage_.missed();
    if (!missed.empty()) fmt::print("Not reached: {}\n", missed);
    const bool enough = plan_.inputs >= long_run ? missed.empty() : coverage_.has_played();
    if (!enough) fmt::print("FAILED: too little was reached\n");
    return enough;
}

}  // namespace parlour::test
