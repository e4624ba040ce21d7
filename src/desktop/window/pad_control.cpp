#include "desktop/window/pad_control.h"

#include <QAction>
#include <QApplication>

#include "desktop/board/board_widget.h"
#include "desktop/play/game_screen.h"

namespace parlour::desktop {
namespace {

using scene::Key;

constexpr Duration repeat_delay{400};
constexpr Duration repeat_interval{70};

/// The first pad has the first player's keys, and the second the other's.
GameKey steering_key(int pad, PadButton button) {
    constexpr std::array<std::array<Key, 5>, 2> keys{
        {{Key::wasd_up, Key::wasd_right, Key::wasd_down, Key::wasd_left, Key::space},
         {Key::up, Key::right, Key::down, Key::left, Key::space}}};
    return GameKey::of_pad(pad, keys[pad % 2][static_cast<int>(button)]);
}

void type_key(PadButton button, QEvent::Type type, bool repeats = false) {
    constexpr std::array keys{Qt::Key_Up,    Qt::Key_Right,  Qt::Key_Down,  Qt::Key_Left,
                              Qt::Key_Space, Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab};
    QWidget* receiver = QApplication::activePopupWidget();
    if (!receiver) receiver = QApplication::focusWidget();
    if (!receiver) return;
    const auto modifier = button == PadButton::secondary ? Qt::ShiftModifier : Qt::NoModifier;
    // Posted, since the key may open a dialog, in which the pads must go on working.
    QApplication::postEvent(
        receiver, new QKeyEvent(type, keys[static_cast<int>(button)], modifier, {}, repeats));
}

}  // namespace

PadControl::PadControl(GameScreen& screen, QAction& pause, QObject* parent)
    : QObject(parent), screen_(screen), pause_(pause) {
    connect(&pads_, &Gamepads::changed, this, &PadControl::on_change);
    repeat_timer_.callOnTimeout([this] {
        repeat_timer_.setInterval(repeat_interval);
        type_key(repeated_, QEvent::KeyPress, true);
    });
}

void PadControl::on_change(int pad, PadButton button, bool down) {
    repeat_timer_.stop();
    if (button == PadButton::start) {
        if (down && screen_.isActiveWindow() && pause_.isEnabled()) pause_.trigger();
        return;
    }
    BoardWidget& board = screen_.board();
    const bool steers = button <= PadButton::accept;
    if (steers && !down) board.let_go(steering_key(pad, button));

    const Presenter* game = screen_.presenter();
    if (game && board.hasFocus() && !game->table().over()) {
        if (game->real_time() && steers && down) board.hold(steering_key(pad, button));
        if (game->real_time() || (down && is_out_of_turn(pad))) return;
    }
    type_key(button, down ? QEvent::KeyPress : QEvent::KeyRelease);
    repeated_ = button;
    if (down && button < PadButton::accept) repeat_timer_.start(repeat_delay);
}

/// With a pad for each person, each works only in its own turn. Fewer are passed round.
bool PadControl::is_out_of_turn(int pad) const {
    const Presenter& game = *screen_.presenter();
    const std::vector<Seat> seats = people(game.table().players()).list();
    if (seats.size() < 2 || pads_.count() < std::ssize(seats)) return false;
    return pad < std::ssize(seats) && game.person_at_screen() != seats[pad];
}

}  // namespace parlour::desktop
