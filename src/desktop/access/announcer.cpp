#include "desktop/access/announcer.h"

#include <deque>

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace parlour::desktop {
namespace {

constexpr const char* role_property = "accessibleRole";

QAccessibleInterface* announcement_interface(const QString& /*type*/, QObject* object) {
    const QVariant role = object->property(role_property);
    if (!role.isValid()) return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object),
                                 static_cast<QAccessible::Role>(role.toInt()));
}

void set_accessible_role(QWidget& widget, QAccessible::Role role) {
    QAccessible::installFactory(announcement_interface);  // Qt keeps it only once.
    widget.setProperty(role_property, static_cast<int>(role));
}

struct Activity final : QAccessible::ActivationObserver {
    Activity() { QAccessible::installActivationObserver(this); }
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    ~Activity() override { QAccessible::removeActivationObserver(this); }

    void accessibilityActiveChanged(bool now) override { active = now; }

    bool active = QAccessible::isActive();
};

class Starter final : public QObject, QAccessible::ActivationObserver {
public:
    Starter(QObject& owner, std::function<void()> catch_up)
        : QObject(&owner), catch_up_(std::move(catch_up)) {
        QAccessible::installActivationObserver(this);
    }
    Starter(const Starter&) = delete;
    Starter& operator=(const Starter&) = delete;
    ~Starter() override { QAccessible::removeActivationObserver(this); }

private:
    void accessibilityActiveChanged(bool active) override {
        if (active) QTimer::singleShot(0, this, catch_up_);
    }

    std::function<void()> catch_up_;
};

/// Qt 6.4 has no announcement event, and drops alerts on their way to AT-SPI. But a screen reader
/// says a notification as it appears, so each announcement is one, of no size.
class Announcer : public QObject {
public:
    static Announcer& of(QWidget& window) {
        for (QObject* child : window.children()) {
            if (auto* announcer = dynamic_cast<Announcer*>(child)) return *announcer;
        }
        return *new Announcer(window);
    }

    void add(QString text) {
        constexpr int moment_ms = 40;
        if (!QStringView(u".!?…").contains(text.back())) text += '.';
        if (waiting_.isEmpty()) QTimer::singleShot(moment_ms, this, &Announcer::show_notice);
        if (!waiting_.contains(text)) waiting_ << text;
    }

private:
    explicit Announcer(QWidget& window) : QObject(&window), window_(window) {}

    void show_notice() {
        // A busy screen reader asks for the words some time after it has heard of them.
        constexpr std::size_t notices_kept = 8;
        QWidget* notice = notices_.emplace_back(new QWidget(&window_));
        set_accessible_role(*notice, QAccessible::Notification);
        notice->setObjectName("announcement");
        notice->setAccessibleName(std::exchange(waiting_, {}).join(' '));
        notice->resize(0, 0);
        notice->show();
        if (notices_.size() <= notices_kept) return;
        delete notices_.front();
        notices_.pop_front();
    }

    QWidget& window_;
    QStringList waiting_;
    std::deque<QWidget*> notices_;
};

}  // namespace

bool screen_reader_active() {
    static Activity activity;
    return activity.active;
}

void when_screen_reader_starts(QObject& owner, std::function<void()> catch_up) {
    new Starter(owner, std::move(catch_up));
}

void announce(const QWidget& source, const QString& text) {
    if (!screen_reader_active() || text.isEmpty()) return;
    // A page speaks up while it is being made, before it has a window.
    QTimer::singleShot(0, &source, [&source, text] { Announcer::of(*source.window()).add(text); });
}

void retell_focus(QWidget& holder) {
    if (!screen_reader_active()) return;
    QTimer::singleShot(0, &holder, [&holder] {
        QAccessibleEvent event(&holder, QAccessible::Focus);
        if (holder.hasFocus()) QAccessible::updateAccessibility(&event);
    });
}

void read_as_text(QWidget& widget) {
    set_accessible_role(widget, QAccessible::StaticText);
}

}  // namespace parlour::desktop
