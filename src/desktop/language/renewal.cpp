#include "desktop/language/renewal.h"

#include <unordered_map>
#include <vector>

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QPointer>
#include <QTabBar>

namespace parlour::desktop {
namespace {

class Origins {
public:
    void add(const QString& text, std::function<QString()> make) {
        if (known_.size() >= tidy_at_) {
            // Nobody else holds these any more.
            std::erase_if(known_, [](const auto& entry) { return entry.second.text.isDetached(); });
            tidy_at_ = std::max(least_tidied, 2 * known_.size());
        }
        known_.try_emplace(text.constData(), Origin{text, std::move(make)});
    }

    /// Null for a text that came from elsewhere.
    [[nodiscard]] std::function<QString()> maker_of(const QString& text) const {
        const auto found = known_.find(text.constData());
        return found == known_.end() ? nullptr : found->second.make;
    }

private:
    static constexpr std::size_t least_tidied = 512;

    struct Origin {
        QString text;  ///< Keeps the address from being used again.
        std::function<QString()> make;
    };

    std::unordered_map<const QChar*, Origin> known_;
    std::size_t tidy_at_ = least_tidied;
};

Origins& origins() {
    thread_local Origins all;
    return all;
}

struct Listener {
    QPointer<QObject> owner;
    std::function<void()> renew;
};

std::vector<Listener>& listeners() {
    static std::vector<Listener> all;
    return all;
}

void renew_properties(QObject& object) {
    for (const char* name : {"text", "title", "iconText", "toolTip", "placeholderText",
                             "windowTitle", "accessibleName", "accessibleDescription"}) {
        const QString old = object.property(name).toString();
        // Some are derived from "text" until they are set, and have followed it already.
        if (const QString text = renewed(old); text != old) object.setProperty(name, text);
    }
}

void renew_widget(QWidget& widget) {
    for (QAction* action : widget.actions()) renew_properties(*action);
    renew_properties(widget);
    if (auto* box = qobject_cast<QComboBox*>(&widget)) {
        for (int at = 0; at < box->count(); ++at) box->setItemText(at, renewed(box->itemText(at)));
    } else if (auto* bar = qobject_cast<QTabBar*>(&widget)) {
        for (int at = 0; at < bar->count(); ++at) bar->setTabText(at, renewed(bar->tabText(at)));
    }
    widget.update();
}

}  // namespace

QString renewable(std::function<QString()> make) {
    QString text = make();
    if (text.isEmpty()) return text;
    text.detach();  // `make` may have handed on a text that has an origin of its own.
    origins().add(text, std::move(make));
    return text;
}

QString renewed(const QString& text) {
    auto make = origins().maker_of(text);
    return make ? renewable(std::move(make)) : text;
}

void on_language_change(QObject* owner, std::function<void()> renew) {
    std::erase_if(listeners(), [](const Listener& listener) { return listener.owner.isNull(); });
    listeners().push_back({owner, std::move(renew)});
}

void renew_everything() {
    for (QWidget* widget : QApplication::allWidgets()) renew_widget(*widget);
    // A copy, since a listener may make or delete others.
    for (const Listener& listener : std::vector(listeners())) {
        if (listener.owner) listener.renew();
    }
}

}  // namespace parlour::desktop
