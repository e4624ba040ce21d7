#include "desktop/history/game_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

#include "desktop/dialogs/prompts.h"
#include "desktop/dialogs/record_dialogs.h"
#include "desktop/history/entry_model.h"
#include "desktop/look/row_table.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study.h"
#include "store/history/csv.h"
#include "store/user_data.h"

namespace parlour::desktop {

GameList::GameList(Stage& stage, std::function<void()> after_deleting)
    : stage_(stage),
      after_deleting_(std::move(after_deleting)),
      model_(
          new EntryModel(stage.user_data().archive(), std::bind_front(&Stage::warn, &stage), this)),
      table_(new QTableView) {
    table_->setModel(model_);
    show_as_rows(*table_, translated(say("Finished games")));
    for (const int column : {EntryModel::game, EntryModel::against, EntryModel::result}) {
        table_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    connect(table_, &QTableView::doubleClicked, this, [this] { attempt(&GameList::reopen); });
    setFocusProxy(table_);

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(table_, 1);
    column->addLayout(buttons);
    const auto add_button = [&](const char* role, const Message& text, auto command) {
        QPushButton* button = make_button(role, translated(text));
        connect(button, &QPushButton::clicked, this, [this, command] { attempt(command); });
        buttons->addWidget(button);
    };
    add_button("primary", say("Reopen"), &GameList::reopen);
    add_button("plain", say("Delete…"), &GameList::delete_game);
    buttons->addStretch();
    add_button("plain", say("Export as CSV…"), &GameList::export_games);
}

void GameList::list(const std::string& game) {
    game_ = game;
    model_->list(game);
    fit_columns();
    table_->setCurrentIndex(model_->index(0, EntryModel::result));
}

void GameList::attempt(void (GameList::*command)()) {
    if (!table_->currentIndex().isValid()) return;
    try {
        (this->*command)();
    } catch (const Error& error) {
        show_problem(this, error.message());
    }
}

void GameList::reopen() {
    const history::GameId id = model_->id_at(table_->currentIndex().row());
    open_study(stage_, stage_.user_data().archive().record_of(id));
}

void GameList::delete_game() {
    const int row = table_->currentIndex().row();
    if (!confirm(this, say("Delete this game?"),
                 say("It will leave the history and the statistics for good."), say("Delete"))) {
        return;
    }
    stage_.user_data().archive().remove(model_->id_at(row));
    model_->forget(row);
    after_deleting_();
}

void GameList::export_games() {
    const auto path = ask_file_for_table(this, game_.empty() ? "history" : game_ + "-history");
    if (!path) return;
    const int count = history::export_csv(stage_.user_data().archive(), game_, *path);
    stage_.remark(say_count(count, "Exported {0} game to {1}", "Exported {0} games to {1}",
                            path->filename().string()));
}

void GameList::keyPressEvent(QKeyEvent* event) {
    if (table_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        attempt(&GameList::reopen);
    } else if (event->key() == Qt::Key_Delete) {
        attempt(&GameList::delete_game);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GameList::resizeEvent(QResizeEvent* /*event*/) {
    fit_columns();
}

void GameList::fit_columns() {
    constexpr int wide_enough = 600;
    const bool narrow = width() < wide_enough;
    table_->setColumnHidden(EntryModel::game, !game_.empty());
    table_->setColumnHidden(EntryModel::time, narrow);
    table_->setColumnHidden(EntryModel::against, narrow && game_.empty());
}

}  // namespace parlour::desktop
