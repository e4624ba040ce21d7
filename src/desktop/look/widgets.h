#pragma once

#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

/// Ordinary widgets in Parlour's roles; widgets.qss gives each role its look.
namespace parlour::desktop {

/// It never reads its text as markup, so a user's words are safe in it.
[[nodiscard]] QLabel* make_label(const char* role, const QString& text = {});
/// The same, wrapped at word ends.
[[nodiscard]] QLabel* make_paragraph(const char* role, const QString& text = {});
[[nodiscard]] QPushButton* make_button(const char* role, const QString& text);
/// Lays out `parent` as labels beside fields.
QFormLayout* make_form(QWidget* parent);
void set_role(QWidget* widget, const char* role);

}  // namespace parlour::desktop
