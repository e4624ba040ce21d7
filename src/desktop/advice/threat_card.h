#pragma once

#include <QFrame>

#include "desktop/advice/overlay_work.h"

namespace parlour::desktop {

/// The key to the threats on the board: a row for each seat that has any. It keeps room for two
/// lines, so that the panel does not jump from move to move. It starts hidden.
class ThreatCard : public QFrame {
    Q_OBJECT

public:
    ThreatCard();

    void show_notes(const std::vector<ThreatNote>& notes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        scene::Menace menace;
        QString text;
    };

    std::vector<Row> rows_;
};

}  // namespace parlour::desktop
