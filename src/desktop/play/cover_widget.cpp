#include "desktop/play/cover_widget.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

#include "desktop/input/game_keys.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"

namespace parlour::desktop {
namespace {

/// An arrow that was meant for the game must not take the focus off the button.
class ArrowEater : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::KeyPress &&
               GameKey::of_event(*static_cast<QKeyEvent*>(event)).direction();
    }
};

}  // namespace

CoverWidget::CoverWidget()
    : words_(new QWidget),
      title_(make_paragraph("title")),
      detail_(make_paragraph("quiet")),
      button_(make_button("primary", {})) {
    auto* column = new QVBoxLayout(words_);
    column->setSpacing(14);
    column->addStretch();
    for (QLabel* label : {title_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(button_, 0, Qt::AlignCenter);
    column->addStretch();
    (new QVBoxLayout(this))->addWidget(words_);
    button_->setMinimumWidth(140);
    button_->installEventFilter(new ArrowEater(this));
    connect(button_, &QPushButton::clicked, this, &CoverWidget::lifted);
}

void CoverWidget::show_solid(const QString& title, const QString& detail, const QString& button) {
    const bool is_new = isHidden() || count_ > 0 || button_->isHidden();
    count_ = 0;
    title_->setText(title);
    detail_->setText(detail);
    button_->setText(button);
    button_->setAccessibleDescription(title + ". " + detail);
    button_->setVisible(!button.isEmpty());
    words_->show();
    show();
    update();
    if (is_new && !button.isEmpty()) button_->setFocus();
}

void CoverWidget::show_count(int count) {
    count_ = count;
    words_->hide();
    show();
    update();
}

void CoverWidget::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !event->isAutoRepeat()) emit lifted();
}

void CoverWidget::paintEvent(QPaintEvent* /*event*/) {
    namespace palette = scene::palette;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (count_ == 0) {
        painter.fillRect(rect(), to_qt(palette::window));
        painter.setPen(to_qt(palette::outline));
        painter.setBrush(to_qt(palette::card));
        painter.drawRoundedRect(QRectF(rect()).adjusted(8.5, 8.5, -8.5, -8.5), 12, 12);
        return;
    }
    QRectF badge(0, 0, 104, 104);
    badge.moveCenter(QRectF(rect()).center());
    painter.setPen(QPen(to_qt(palette::accent), 4));
    painter.setBrush(to_qt(palette::card.faded(0.9)));
    painter.drawEllipse(badge);
    QFont digits = font();
    digits.setPixelSize(56);
    digits.setBold(true);
    painter.setFont(digits);
    painter.drawText(badge, Qt::AlignCenter, QString::number(count_));
}

}  // namespace parlour::desktop
