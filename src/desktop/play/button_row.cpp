#include "desktop/play/button_row.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace parlour::desktop {
namespace {

constexpr int gap = 4;

}  // namespace

ButtonRow::ButtonRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap);
    for (QAction* action : actions) {
        auto* button = buttons_.emplace_back(new QToolButton);
        action->setIconVisibleInMenu(false);
        button->setDefaultAction(action);
        // The menu has them all, and the board keeps the keys.
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(action, &QAction::visibleChanged, button,
                [button, action] { button->setVisible(action->isVisible()); });
        row->addWidget(button, 1);
    }
}

void ButtonRow::set_low(bool low) {
    low_ = low;
    suit_room();
}

bool ButtonRow::event(QEvent* event) {
    // A button asks for a new layout when it comes, goes or changes its name.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) suit_room();
    return QWidget::event(event);
}

QFont ButtonRow::caption_font() const {
    QFont caption = font();
    caption.setPointSizeF(caption.pointSizeF() * 0.8);
    caption.setWeight(QFont::Medium);
    return caption;
}

void ButtonRow::suit_room() {
    constexpr int rims = 6;
    const QFontMetrics captions(caption_font());
    int count = 0;
    int widest = 0;
    for (const QToolButton* button : buttons_) {
        if (!button->defaultAction()->isVisible()) continue;
        ++count;
        widest = std::max(widest, captions.horizontalAdvance(button->text()));
    }
    const bool named = !low_ && count * (widest + rims + gap) - gap <= width();
    const int side = fontMetrics().height() + 3;
    const QString sheet = QString("QToolButton { font-size: %1pt; padding: %2px 0; }")
                              .arg(caption_font().pointSizeF())
                              .arg(named || low_ ? 2 : 6);
    if (sheet != styleSheet()) setStyleSheet(sheet);
    for (QToolButton* button : buttons_) {
        button->setIconSize({side, side});
        button->setToolButtonStyle(named ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
    }
}

}  // namespace parlour::desktop
