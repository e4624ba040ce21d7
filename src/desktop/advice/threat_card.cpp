#include "desktop/advice/threat_card.h"

#include <QTextDocument>

#include "desktop/access/announcer.h"
#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

constexpr int row_margin = 6;
constexpr int sign_side = 18;

}  // namespace

ThreatCard::ThreatCard() {
    set_role(this, "card");
    setAccessibleName(translated(say("Threats")));
    hide();
}

void ThreatCard::show_notes(const std::vector<ThreatNote>& notes) {
    rows_.clear();
    QStringList lines;
    for (const ThreatNote& note : notes) {
        QStringList threats;
        for (const Message& threat : note.threats) threats << translated(threat);
        lines << translated(say("{0}: {1}", note.role, threats.join(" · ").toStdString()));
        rows_.push_back({note.menace, lines.back()});
    }
    const QString all = lines.isEmpty() ? translated(say("No threats")) : lines.join('\n');
    if (all != accessibleDescription()) announce(*this, all);
    setAccessibleDescription(all);
    setToolTip(Qt::convertFromPlainText(all, Qt::WhiteSpaceNormal));
    const int row_height = fontMetrics().height() + 5;
    setFixedHeight(2 * row_margin + row_height * std::max(2, static_cast<int>(rows_.size())));
    show();
    update();
}

void ThreatCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    if (rows_.empty()) {
        painter.setPen(to_qt(scene::palette::quiet_ink));
        painter.drawText(rect(), Qt::AlignCenter, accessibleDescription());
        return;
    }
    constexpr scene::Rect unit{0, 0, 1, 1};
    constexpr int indent = sign_side + 20;
    QRect line = rect().adjusted(indent, row_margin, -row_margin, -row_margin);
    line.setHeight(line.height() / static_cast<int>(rows_.size()));
    // A row by itself has both lines, less what wrapping may waste.
    const int room = rows_.size() == 1 ? line.width() * 7 / 4 : line.width();
    painter.setPen(to_qt(scene::palette::ink));
    for (const Row& row : rows_) {
        const QRect sign(12, line.center().y() - sign_side / 2 + 1, sign_side, sign_side);
        paint_items(painter, menace_sign(unit, row.menace), {unit, sign, devicePixelRatio()});
        painter.drawText(line, Qt::AlignVCenter | Qt::TextWordWrap,
                         fontMetrics().elidedText(row.text, Qt::ElideRight, room));
        line.translate(0, line.height());
    }
}

}  // namespace parlour::desktop
