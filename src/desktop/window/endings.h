#pragma once

class QWidget;

/// The two ways in which people end a game early. Each asks first.
namespace parlour::desktop {

class Presenter;

void ask_to_resign(QWidget* parent, Presenter& game);
/// Offers a draw for the person at the screen, and puts it to each other person.
void negotiate_draw(QWidget* parent, Presenter& game);

}  // namespace parlour::desktop
