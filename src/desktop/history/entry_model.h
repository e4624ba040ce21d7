#pragma once

#include <QAbstractTableModel>

#include "store/history/archive.h"

namespace parlour::desktop {

/// The kept games, newest first. It reads more of them as they are scrolled to.
class EntryModel : public QAbstractTableModel {
public:
    enum Column { date, game, against, result, time, mark, column_count };
    using Warn = std::function<void(const Message& problem)>;

    EntryModel(const history::Archive& archive, Warn warn, QObject* parent)
        : QAbstractTableModel(parent), archive_(archive), warn_(std::move(warn)) {}

    /// An empty id stands for all games.
    void list(const std::string& game_id);
    [[nodiscard]] history::GameId id_at(int row) const { return entries_[row].id; }
    void forget(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    const history::Archive& archive_;
    Warn warn_;
    std::string game_id_;
    std::vector<history::Entry> entries_;
    bool has_more_ = false;
};

}  // namespace parlour::desktop
