#pragma once

#include <QWidget>

#include "scene/scene.h"
#include "table/player.h"

namespace parlour::desktop {

/// One seat in the side panel.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    struct Content {
        scene::Sprite piece;
        QString name;
        QString about;
        QString score;
        QString clock;
        QString time_left;
        bool short_of_time = false;
        bool lit = false;

        bool operator==(const Content&) const = default;
    };

    /// Unlit, and without clocks.
    [[nodiscard]] static Content content_of(const scene::SeatCard& card, const Players& players,
                                            Seat seat);

    SeatRow();

    /// Repaints only if something is different.
    void set(const Content& content);
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the right edge of the room that is left.
    int paint_time_left(QPainter& painter) const;

    Content content_;
};

}  // namespace parlour::desktop
