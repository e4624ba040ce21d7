#pragma once

#include <QFrame>

#include "desktop/advice/overlay_work.h"

namespace parlour::desktop {

/// The key to the threats on the board: a row for each seat, with its sign and what it threatens.
/// Its height never depends on the threats, so that nothing jumps from move to move.
class ThreatCard : public QFrame {
    Q_OBJECT

public:
    ThreatCard();

    /// It is hidden while there are none.
    void set_notes(const std::vector<ThreatNote>& notes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        scene::Menace menace;
        QString text;
        bool threatens;
    };

    [[nodiscard]] int row_height() const { return fontMetrics().height() + 8; }

    std::vector<Row> rows_;
};

}  // namespace parlour::desktop
