#include "desktop/history/history_page.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QIcon>
#include <QStackedWidget>

#include "desktop/dialogs/prompts.h"
#include "desktop/history/game_list.h"
#include "desktop/history/statistics_view.h"
#include "desktop/language/renewal.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/catalog.h"
#include "store/history/wording.h"
#include "store/system.h"
#include "store/user_data.h"

namespace parlour::desktop {

HistoryPage::HistoryPage(Stage& stage)
    : stage_(stage),
      chooser_(new QComboBox),
      statistics_tab_(make_button("plain", translated(say("Statistics")))),
      list_tab_(make_button("plain", translated(say("Games")))),
      body_(new QStackedWidget),
      statistics_(new StatisticsView(std::bind_front(&HistoryPage::choose_game, this),
                                     std::bind_front(&HistoryPage::play, this))),
      list_(new GameList(stage, std::bind_front(&HistoryPage::read_statistics, this))),
      empty_title_(make_paragraph("heading")),
      empty_text_(make_paragraph("quiet")),
      empty_button_(make_button("primary", {})) {
    constexpr int widest = 900;
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(widest);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(make_header());
    column->addWidget(body_, 1);
    for (QWidget* view : std::array<QWidget*, 3>{make_empty_state(), statistics_, list_}) {
        body_->addWidget(view);
    }
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(16, 8, 16, 14);
    centred->addWidget(sheet);
    setFocusProxy(chooser_);

    chooser_->setAccessibleName(translated(say("Game")));
    chooser_->setMaxVisibleItems(static_cast<int>(catalog().size()) + 1);
    chooser_->addItem(translated(say("All games")), QString());
    for (const Game& game : catalog()) {
        chooser_->addItem(translated(game.model.name), QString::fromUtf8(game.model.id));
    }
    if (const auto record = stage.current_record()) choose_game(std::string(record->game->id));
    connect(chooser_, &QComboBox::currentIndexChanged, this, &HistoryPage::read_statistics);
    on_language_change(this, [this] {
        listed_.reset();
        read_statistics();
    });
    read_statistics();
}

QLayout* HistoryPage::make_header() {
    auto* tabs = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    // In a narrow window, the list gives way to the buttons.
    chooser_->setMinimumWidth(100);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(chooser_);
    for (QPushButton* tab : {statistics_tab_, list_tab_}) {
        tab->setCheckable(true);
        tabs->addButton(tab);
        row->addWidget(tab);
    }
    statistics_tab_->setChecked(true);
    connect(list_tab_, &QPushButton::toggled, this, &HistoryPage::show_tab);
    QPushButton* close = make_button("plain", translated(say("Close")));
    connect(close, &QPushButton::clicked, this, &Page::done);
    row->addStretch();
    row->addWidget(close);
    return row;
}

QWidget* HistoryPage::make_empty_state() {
    auto* state = new QWidget;
    auto* picture = new QLabel;
    picture->setPixmap(QIcon(":/look/parlour.svg").pixmap(96));
    auto* column = new QVBoxLayout(state);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel* label : {picture, empty_title_, empty_text_}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addWidget(empty_button_, 0, Qt::AlignHCenter);
    column->addStretch(3);
    connect(empty_button_, &QPushButton::clicked, this, [this] { play(std::nullopt); });
    return state;
}

QString HistoryPage::title() const {
    return translated(say("History and statistics"));
}

QString HistoryPage::status() const {
    return translated(say_count(kept_, "{0} finished game", "{0} finished games"));
}

const GameModel* HistoryPage::game() const {
    return history::model_of(chosen_game());
}

std::string HistoryPage::chosen_game() const {
    return chooser_->currentData().toString().toStdString();
}

void HistoryPage::choose_game(const std::string& game) {
    chooser_->setCurrentIndex(std::max(0, chooser_->findData(QString::fromStdString(game))));
}

void HistoryPage::read_statistics() {
    history::Statistics statistics;
    Message title = say("No finished games yet");
    Message text = say("Your games, wins and best times will be kept here.");
    try {
        statistics = stage_.user_data().archive().statistics(chosen_game());
    } catch (const Error& error) {
        title = say("The history cannot be read");
        text = error.message();
    }
    kept_ = statistics.totals.kept;
    statistics_->present(statistics, chosen_game());
    empty_title_->setText(translated(title));
    empty_text_->setText(sentence(text));
    empty_button_->setVisible(game() != nullptr);
    if (game()) empty_button_->setText(translated(say("Play {0}", game()->name)));
    show_tab();
    emit changed();
}

void HistoryPage::show_tab() {
    if (kept_ == 0) return body_->setCurrentIndex(0);
    if (!list_tab_->isChecked()) return body_->setCurrentWidget(statistics_);
    if (std::exchange(listed_, chosen_game()) != chosen_game()) list_->list(chosen_game());
    body_->setCurrentWidget(list_);
}

void HistoryPage::play(std::optional<int> level) {
    try {
        Setup setup = stage_.user_data().last_setup(*game());
        if (level) setup = history::at_level(std::move(setup), *level);
        stage_.play(begin_game(setup, fresh_seed(), steady_clock()));
    } catch (const Error& error) {
        show_problem(this, error.message());
    }
}

}  // namespace parlour::desktop
