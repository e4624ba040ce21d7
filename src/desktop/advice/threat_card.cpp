#include "desktop/advice/threat_card.h"

#include <QTextDocument>

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

constexpr int padding = 8;
constexpr int sign_side = 18;

}  // namespace

ThreatCard::ThreatCard() {
    set_role(this, "card");
    setAccessibleName(tr("Threats"));
    hide();
}

void ThreatCard::set_notes(const std::vector<ThreatNote>& notes) {
    rows_.clear();
    QStringList lines;
    for (const ThreatNote& note : notes) {
        QStringList threats;
        for (const Message& threat : note.threats) threats << translated(threat);
        const QString role = translated(note.role);
        lines << (threats.isEmpty() ? tr("%1: no threat").arg(role)
                                    : tr("%1: %2").arg(role, threats.join(" · ")));
        rows_.push_back({note.menace, lines.back(), !threats.isEmpty()});
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(Qt::convertFromPlainText(lines.join('\n'), Qt::WhiteSpaceNormal));
    setFixedHeight(2 * padding + row_height() * static_cast<int>(rows_.size()));
    setVisible(!rows_.empty());
    update();
}

void ThreatCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    constexpr scene::Rect unit{0, 0, 1, 1};
    QPainter painter(this);
    QRect line(sign_side + 20, padding, width() - sign_side - 20 - padding, row_height());
    for (const Row& row : rows_) {
        const QRect sign(12, line.center().y() - sign_side / 2 + 1, sign_side, sign_side);
        paint_items(painter, menace_sign(unit, row.menace), {unit, sign, devicePixelRatio()});
        painter.setPen(to_qt(row.threatens ? scene::palette::ink : scene::palette::quiet_ink));
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(row.text, Qt::ElideRight, line.width()));
        line.translate(0, row_height());
    }
}

}  // namespace parlour::desktop
