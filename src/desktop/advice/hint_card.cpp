#include "desktop/advice/hint_card.h"

#include <QRegularExpression>

#include "desktop/access/announcer.h"
#include "desktop/board/item_painter.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

// The colour of the hint's mark on the board, made fit for each theme's window.
constexpr scene::Colour edge = scene::rgb(0x6a3df0, 0xb09aff);
constexpr scene::Colour wash = scene::rgb(0xf0ebff, 0x2c2745);

constexpr int padding = 10;
constexpr int badge_side = 26;

}  // namespace

HintCard::HintCard() : text_(make_paragraph("plain")) {
    setAccessibleName(translated(say("Hint")));
    text_->setObjectName("hint");
    text_->setMinimumHeight(badge_side);
    text_->setParent(this);

    spin_.setStartValue(0);
    spin_.setDuration(800);
    spin_.setLoopCount(-1);
    connect(&spin_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    hide();
}

void HintCard::show_thinking() {
    spin_.setEndValue(current_appearance().reduced_motion ? 0 : 360);
    spin_.start();
    show_text(translated(say("Thinking…")));
}

void HintCard::show_hint(const QString& text) {
    spin_.stop();
    // A space after each comma lets a long move wrap.
    show_text(QString(text).replace(QRegularExpression(",(?=\\pL)"), ", "));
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
    keep_text_whole();
    update();
    announce(*this, text);
}

/// Without a layout, which would cut the text off in a panel that is short of room.
void HintCard::keep_text_whole() {
    constexpr int indent = badge_side + 2 * padding;
    const int room = std::max(width() - indent - padding, badge_side);
    text_->setGeometry(indent, padding, room, text_->heightForWidth(room));
    setFixedHeight(text_->height() + 2 * padding);
}

void HintCard::resizeEvent(QResizeEvent* /*event*/) {
    keep_text_whole();
}

void HintCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(to_qt(edge));
    painter.setBrush(to_qt(wash));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);

    const QRectF badge(padding, (height() - badge_side) / 2.0, badge_side, badge_side);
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
