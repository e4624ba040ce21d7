#include "desktop/history/entry_model.h"

#include <QDate>

#include "desktop/history/history_words.h"
#include "desktop/language/dates.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "store/history/wording.h"

namespace parlour::desktop {
namespace {

constexpr int batch = 100;

/// The hour for today's games, and the day for others.
QString date_text(const std::string& stored) {
    const QString text = QString::fromStdString(stored);
    const QDate day = QDate::fromString(text.section(' ', 0, 0), Qt::ISODate);
    if (day != QDate::currentDate()) return day_text(day);
    return translated(say("Today, {0}", text.section(' ', 1).left(5).toStdString()));
}

QString text_of(const history::Entry& entry, int column) {
    switch (column) {
        case EntryModel::date: return date_text(entry.date);
        case EntryModel::game: return translated(history::game_name(entry.game));
        case EntryModel::against:
            return name_or_board(opponent_text(entry), entry.game, entry.level);
        case EntryModel::result: return translated(result_text(entry));
        case EntryModel::time: return QString::fromStdString(clock_text(entry.time));
        default: return translated(mark_text(entry));
    }
}

scene::Colour ink_of(const history::Entry& entry, int column) {
    if (column == EntryModel::result) return colour_of(entry.result);
    const bool quiet = column == EntryModel::date || column == EntryModel::mark;
    return quiet ? scene::palette::quiet_ink : scene::palette::ink;
}

}  // namespace

void EntryModel::list(const std::string& game_id) {
    beginResetModel();
    game_id_ = game_id;
    entries_.clear();
    has_more_ = false;
    endResetModel();
    fetchMore({});
}

void EntryModel::forget(int row) {
    beginRemoveRows({}, row, row);
    entries_.erase(entries_.begin() + row);
    endRemoveRows();
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    const history::Entry& entry = entries_[index.row()];
    if (role == Qt::DisplayRole) return text_of(entry, index.column());
    if (role == Qt::ForegroundRole) return to_qt(ink_of(entry, index.column()));
    return {};
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    const std::array titles{say("Date"),   say("Game"), say("Level"),
                            say("Result"), say("Time"), say("Note")};
    return translated(titles.at(section));
}

bool EntryModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && has_more_;
}

void EntryModel::fetchMore(const QModelIndex& /*parent*/) {
    has_more_ = false;
    try {
        const auto more = archive_.list(game_id_, batch,
                                        entries_.empty() ? history::after_all : entries_.back().id);
        if (more.empty()) return;
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(more.size()) - 1);
        entries_.insert(entries_.end(), more.begin(), more.end());
        endInsertRows();
        has_more_ = std::ssize(more) == batch;
    } catch (const Error& error) {
        warn_(error.message());
    }
}

}  // namespace parlour::desktop
