#include "desktop/advice/hint_card.h"

#include <QAccessible>
#include <QVBoxLayout>

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

// The colour of the hint's mark on the board, made fit for each theme's window.
constexpr scene::Colour edge = scene::rgb(0x6a3df0, 0xb09aff);
constexpr scene::Colour wash = scene::rgb(0xf0ebff, 0x2c2745);

constexpr int padding = 12;
constexpr int badge_side = 24;

}  // namespace

HintCard::HintCard() : text_(make_paragraph("plain")) {
    setAccessibleName(tr("Hint"));
    text_->setObjectName("hint");
    QLabel* heading = make_label("strong", tr("Hint"));
    heading->setIndent(badge_side + 8);
    heading->setFixedHeight(badge_side);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding, padding, padding, padding);
    column->addWidget(heading);
    column->addWidget(text_);

    spin_.setStartValue(0);
    spin_.setEndValue(360);
    spin_.setDuration(800);
    spin_.setLoopCount(-1);
    connect(&spin_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    hide();
}

void HintCard::show_thinking() {
    spin_.start();
    show_text(tr("Thinking…"));
}

void HintCard::show_hint(const QString& text) {
    spin_.stop();
    show_text(text);
}

void HintCard::dismiss() {
    spin_.stop();
    text_->clear();
    hide();
}

void HintCard::show_text(const QString& text) {
    text_->setText(text);
    setAccessibleDescription(text);
    show();
    update();
    // The focus stays on the board, so a screen reader must be told.
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void HintCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(to_qt(edge));
    painter.setBrush(to_qt(wash));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);

    const QRectF badge(padding, padding, badge_side, badge_side);
    if (spin_.state() == QVariantAnimation::Running) {
        constexpr int per_degree = 16;
        painter.setPen(QPen(to_qt(edge), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(badge.adjusted(3, 3, -3, -3), -spin_.currentValue().toInt() * per_degree,
                        270 * per_degree);
        return;
    }
    constexpr scene::Rect unit{0, 0, 1, 1};
    paint_items(painter, tone_badge(unit, scene::Tone::advice), {unit, badge, devicePixelRatio()});
}

}  // namespace parlour::desktop
