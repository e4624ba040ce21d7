#pragma once

#include <QDate>
#include <QLocale>

namespace parlour::desktop {

/// Short, and in the language's own order. English names the month, since its readers differ.
[[nodiscard]] inline QString day_text(QDate day) {
    const QLocale locale;
    const bool is_english = locale.language() == QLocale::English || locale == QLocale::c();
    return is_english ? locale.toString(day, "d MMM yyyy")
                      : locale.toString(day, QLocale::ShortFormat);
}

}  // namespace parlour::desktop
