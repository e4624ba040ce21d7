#pragma once

#include <QWidget>

#include "desktop/board/canvas.h"
#include "desktop/board/timeline.h"
#include "desktop/board/zoom.h"
#include "desktop/input/held_keys.h"

namespace parlour::desktop {

/// Paints any game's scene, and turns the mouse and keys into that scene's intents.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    BoardWidget();

    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] Viewport viewport() const { return zoom_.viewport(); }
    [[nodiscard]] Zoom& zoom() { return zoom_; }
    /// In, or out if `steps` is negative: about the cursor, or else the middle.
    void zoom_by(int steps);

    /// For a new game: forgets the zoom, the cursor and any keys that are held.
    void reset();
    /// Puts the cursor on the target that plays `action`.
    void point_at(std::string_view action);
    /// Puts it on the target nearest to `place`.
    void point_at(scene::Point place) { aim(Aim::cursor, place); }
    /// Puts the cursor on the mark at `place`, which stands in for its frame until either changes.
    void point_at_mark(scene::Point place);
    /// The cursor is on the target nearest to it. Empty while there is no cursor.
    [[nodiscard]] std::optional<scene::Point> cursor_place() const {
        return aim_ == Aim::cursor ? aimed_place_ : std::nullopt;
    }
    /// Sends it on, unless it is empty.
    void press(const scene::Intent& intent);
    /// They lie over the scene until they are replaced.
    void set_marks(scene::Items marks);
    [[nodiscard]] const scene::Items& marks() const { return marks_; }
    void set_key_choices(KeyChoices choices) { key_choices_ = std::move(choices); }

    /// A key of the game's own has gone down, on the keyboard or a gamepad.
    void hold(const GameKey& key);
    void let_go(const GameKey& key) { press_all(held_keys_.let_go(key, scene())); }
    void repeat_held_keys() { press_all(held_keys_.repeats(scene())); }
    void restate_held_keys() { press_all(held_keys_.restate(scene())); }

signals:
    void pressed(const parlour::scene::Intent& intent);
    /// The pointer is held down in the scene's drag area, or has moved on from there.
    void dragged(parlour::scene::Point place);
    /// The cursor is on another target, or has got the focus back.
    void cursor_moved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// From the first button down to the first button up.
    struct Gesture {
        scene::Point start;
        Qt::MouseButtons buttons;
        bool dragging = false;
        bool in_drag_area = false;
        bool panning = false;
    };
    /// The pointer and the keyboard take turns to be the one place that is aimed at.
    enum class Aim { none, pointer, cursor };

    [[nodiscard]] const scene::Scene& scene() const { return timeline_.scene(); }
    [[nodiscard]] const scene::Target* aimed_target() const;
    void aim(Aim with, scene::Point place);
    void move_cursor(std::optional<Direction> direction);
    [[nodiscard]] bool press_key(const GameKey& key, bool shifted);
    void step_cursor(int places);
    void follow_with_pan(QPointF pointer);
    void press_cursor(scene::Intent scene::Target::* which);
    void press_all(const HeldKeys::Intents& intents);

    Timeline timeline_;
    Zoom zoom_{*this, timeline_.scene()};
    scene::Items marks_;
    Canvas canvas_;
    Aim aim_ = Aim::none;
    std::optional<scene::Point> aimed_place_;
    bool cursor_on_mark_ = false;
    std::optional<Gesture> gesture_;
    bool tabbed_in_ = false;
    KeyChoices key_choices_;
    HeldKeys held_keys_;
};

}  // namespace parlour::desktop
