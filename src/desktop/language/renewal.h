#pragma once

#include <functional>

#include <QString>

class QObject;

/// How what is on the screen follows a change of language, without being built again.
///
/// Copies of a QString share its data, so the address of a widget's text tells exactly which call
/// made it. Users' text is never touched, even where it reads like ours.
namespace parlour::desktop {

/// Calls `make`, and does so again after each change of language, for every widget and action that
/// holds the result unchanged. translated() and sentence() do this by themselves.
[[nodiscard]] QString renewable(std::function<QString()> make);
/// A renewable text in the language now in use. Any other comes back as it is.
[[nodiscard]] QString renewed(const QString& text);

/// For text that is kept in any other way, such as in a picture. It ends with `owner`.
void on_language_change(QObject* owner, std::function<void()> renew);

void renew_everything();

}  // namespace parlour::desktop
