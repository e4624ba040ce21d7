#include "desktop/language/markdown.h"

#include <QRegularExpression>
#include <QStringList>

#include "core/text.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

/// The spaces around the words stay, since Markdown gives them a meaning.
QString translated_part(std::string_view part) {
    const std::string_view text = trimmed(part);
    if (text.empty()) return QString::fromUtf8(part);
    const auto start = part.find(text);
    return QString::fromUtf8(part.substr(0, start)) + translated({.pattern = text}) +
           QString::fromUtf8(part.substr(start + text.size()));
}

QString translated_line(std::string_view line) {
    if (line.starts_with('|')) {
        QStringList cells;
        for (const std::string_view cell : split(line, '|')) cells << translated_part(cell);
        return cells.join('|');
    }
    static const QRegularExpression heading_or_item(R"(^ *(#+|-|\d+\.) )");
    const QString sign = heading_or_item.match(QString::fromUtf8(line)).captured();
    return sign + translated_part(line.substr(sign.size()));
}

}  // namespace

QString translated_markdown(std::string_view markdown) {
    QStringList lines;
    for (const std::string_view line : split(markdown, '\n')) lines << translated_line(line);
    return lines.join('\n');
}

}  // namespace parlour::desktop
