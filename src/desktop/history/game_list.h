#pragma once

#include <functional>

#include <QWidget>

#include "desktop/window/stage.h"

class QTableView;

namespace parlour::desktop {

class EntryModel;

/// The kept games, to reopen, delete and export.
class GameList : public QWidget {
public:
    GameList(Stage& stage, std::function<void()> after_deleting);

    /// An empty id stands for all games.
    void list(const std::string& game);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Tells the user of an Error.
    void attempt(void (GameList::*command)());
    void reopen();
    void delete_game();
    void export_games();
    void fit_columns();

    Stage& stage_;
    std::function<void()> after_deleting_;
    EntryModel* model_;
    QTableView* table_;
    std::string game_;
};

}  // namespace parlour::desktop
