#include "desktop/input/game_keys.h"

namespace parlour::desktop {
namespace {

using scene::Key;

/// X11 and Wayland both report the kernel's key code plus 8, whatever the layout.
enum ScanCode : quint32 {
    scan_1 = 10,
    scan_9 = 18,
    scan_w = 25,
    scan_a = 38,
    scan_s = 39,
    scan_d = 40,
    scan_space = 65,
    scan_up = 111,
    scan_left = 113,
    scan_right = 114,
    scan_down = 116
};

/// Keep apart the identities of keys that have no scan code.
constexpr quint32 by_name = 1U << 30;
constexpr quint32 on_pad = 1U << 31;

ChosenKey usual_key(Key key) {
    const auto named = [](ScanCode place, Qt::Key name) {
        return ChosenKey{place,
                         QKeySequence(name).toString(QKeySequence::NativeText).toStdString()};
    };
    switch (key) {
        case Key::wasd_up: return named(scan_w, Qt::Key_W);
        case Key::wasd_right: return named(scan_d, Qt::Key_D);
        case Key::wasd_down: return named(scan_s, Qt::Key_S);
        case Key::wasd_left: return named(scan_a, Qt::Key_A);
        case Key::up: return named(scan_up, Qt::Key_Up);
        case Key::right: return named(scan_right, Qt::Key_Right);
        case Key::down: return named(scan_down, Qt::Key_Down);
        case Key::left: return named(scan_left, Qt::Key_Left);
        default: return named(scan_space, Qt::Key_Space);
    }
}

Key steering_key(const QKeyEvent& event) {
    const auto is = [&](ScanCode place, Qt::Key letter) {
        // Events made by software, such as an on-screen keyboard, may have no place.
        return event.nativeScanCode() > 1 ? event.nativeScanCode() == place : event.key() == letter;
    };
    if (is(scan_w, Qt::Key_W)) return Key::wasd_up;
    if (is(scan_a, Qt::Key_A)) return Key::wasd_left;
    if (is(scan_s, Qt::Key_S)) return Key::wasd_down;
    if (is(scan_d, Qt::Key_D)) return Key::wasd_right;
    return Key::character;
}

Key named_key(const QKeyEvent& event) {
    switch (event.key()) {
        case Qt::Key_Up: return Key::up;
        case Qt::Key_Right: return Key::right;
        case Qt::Key_Down: return Key::down;
        case Qt::Key_Left: return Key::left;
        case Qt::Key_Space: return Key::space;
        case Qt::Key_Return:
        case Qt::Key_Enter: return Key::enter;
        case Qt::Key_Backspace: return Key::backspace;
        case Qt::Key_Escape: return Key::escape;
        default: return steering_key(event);
    }
}

char character_of(const QKeyEvent& event) {
    // The top row gives digits even in layouts where they need Shift.
    const quint32 place = event.nativeScanCode();
    if (place >= scan_1 && place <= scan_9) return static_cast<char>('1' + place - scan_1);
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) return static_cast<char>(event.key());
    if (event.key() < Qt::Key_A || event.key() > Qt::Key_Z) return 0;
    return static_cast<char>('a' + event.key() - Qt::Key_A);
}

}  // namespace

GameKey GameKey::of_event(const QKeyEvent& event, const KeyChoices& choices) {
    const quint32 identity =
        event.nativeScanCode() > 1 ? event.nativeScanCode() : by_name | event.key();
    for (const auto& [key, chosen] : choices) {
        if (chosen.code == identity) return {identity, key};
    }
    const Key usual = named_key(event);
    return {identity, choices.contains(usual) ? Key::character : usual, character_of(event)};
}

GameKey GameKey::of_pad(int pad, Key key) {
    return {on_pad | pad << 8 | static_cast<int>(key), key};
}

const scene::KeyBinding* GameKey::binding_in(const scene::Scene& scene) const {
    const scene::KeyBinding* by_character = nullptr;
    for (const scene::KeyBinding& binding : scene.keys) {
        if (binding.key != Key::character && binding.key == key) return &binding;
        if (binding.key == Key::character && binding.character == character)
            by_character = &binding;
    }
    return by_character;
}

std::optional<Direction> GameKey::direction() const {
    switch (key) {
        case Key::up: return Direction::up;
        case Key::right: return Direction::right;
        case Key::down: return Direction::down;
        case Key::left: return Direction::left;
        default: return std::nullopt;
    }
}

ChosenKey chosen_for(Key key, const KeyChoices& choices) {
    return choices.contains(key) ? choices.at(key) : usual_key(key);
}

void rebind(KeyChoices& choices, Key key, const QKeyEvent& pressed) {
    const GameKey was = GameKey::of_event(pressed, choices);
    if (std::ranges::count(rebindable_keys, was.key, &RebindableKey::key) > 0) {
        choices[was.key] = chosen_for(key, choices);
    }
    const QString name = QKeySequence(pressed.key()).toString(QKeySequence::NativeText);
    choices[key] = {was.identity, name.toStdString()};
}

}  // namespace parlour::desktop
