#pragma once

#include <QSize>

class QBoxLayout;
class QDialog;
class QVBoxLayout;
class QWidget;

/// What makes dialogs alike, and keeps them within a small screen.
namespace parlour::desktop {

/// The largest that a dialog may be.
[[nodiscard]] QSize room_for_dialog();
/// On such a screen, labels go above their fields, and nothing stands side by side.
[[nodiscard]] bool screen_is_narrow();

/// Lays out the dialog as a column with the usual margins.
QVBoxLayout* make_column(QDialog& dialog);
/// For fields that share a label: side by side, or one above the other on a narrow screen.
[[nodiscard]] QBoxLayout* make_field_row();
/// Gives the labels of all the forms in these widgets one width, so that their fields line up. On a
/// narrow screen it puts the labels above the fields instead.
void align_forms(std::initializer_list<QWidget*> parts);

}  // namespace parlour::desktop
