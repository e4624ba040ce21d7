#pragma once

#include <QWidget>

#include "table/record.h"

namespace parlour::desktop {

/// A screen that opens over the game or the gallery: a review, a lesson, the history.
class Page : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] virtual QString title() const = 0;
    /// For the status line.
    [[nodiscard]] virtual QString status() const = 0;
    /// The game that the menus are about while this page is on top; null to leave that as it is.
    [[nodiscard]] virtual const GameModel* game() const { return nullptr; }
    /// What Save, Export and Copy take.
    [[nodiscard]] virtual std::optional<Record> record() const { return std::nullopt; }

signals:
    /// Its title or its status may be different.
    void changed();
    /// It is then closed and deleted, and what was under it comes back.
    void done();

protected:
    /// Escape closes the page.
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace parlour::desktop
