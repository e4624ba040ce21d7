#include "desktop/study/arrow_keys.h"

#include <QWidget>

#include "desktop/input/game_keys.h"

namespace parlour::desktop {
namespace {

class ArrowKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool keeps = event->type() == QEvent::ShortcutOverride &&
                           GameKey::of_event(*static_cast<QKeyEvent*>(event)).direction();
        if (keeps) event->accept();
        return keeps;
    }
};

}  // namespace

void keep_arrow_keys(QWidget& widget) {
    widget.setFocusPolicy(Qt::TabFocus);
    widget.installEventFilter(new ArrowKeeper(&widget));
}

}  // namespace parlour::desktop
