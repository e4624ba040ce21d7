#include "desktop/play/game_screen.h"

#include <QGridLayout>

#include "desktop/board/board_and_panel.h"
#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"
#include "desktop/play/clock_beat.h"
#include "desktop/play/cover_widget.h"
#include "desktop/play/end_card.h"
#include "desktop/play/side_panel.h"

namespace parlour::desktop {

Duration answer_delay(const Record& record) {
    if (record.game->pace == Pace::real_time) return {};
    return Duration(record.players.size() == 1 ? 220 : 450);
}

GameScreen::GameScreen(const QList<QAction*>& panel_buttons)
    : board_(new BoardWidget), cover_(new CoverWidget), panel_(new SidePanel(panel_buttons)) {
    auto* stage = new QGridLayout;
    stage->addWidget(board_, 0, 0);
    stage->addWidget(cover_, 0, 0);
    new BoardAndPanel(*this, *board_, stage, *panel_, [this](bool below) {
        panel_->set_below(below, height() - width());
        refresh();
    });
    setFocusProxy(board_);

    connect(&board_->timeline(), &Timeline::scene_changed, this, &GameScreen::refresh);
    connect(&board_->timeline(), &Timeline::heard, this, &GameScreen::heard);
    connect(&end_card(), &EndCard::done_asking, board_, qOverload<>(&QWidget::setFocus));
    clock_timer_.setSingleShot(true);
    clock_timer_.setTimerType(Qt::PreciseTimer);
    connect(&clock_timer_, &QTimer::timeout, this, &GameScreen::show_clocks);
}

EndCard& GameScreen::end_card() const {
    return panel_->end_card();
}

Presenter& GameScreen::open(Record record, scene::Preferences preferences) {
    close_game();
    worker_.set_least_delay(answer_delay(record));
    return connect_up(std::make_unique<Presenter>(std::move(record), worker_, preferences));
}

Presenter& GameScreen::open(AnyTable& shared, scene::Preferences preferences) {
    close_game();
    return connect_up(std::make_unique<Presenter>(shared, preferences));
}

Presenter& GameScreen::connect_up(std::unique_ptr<Presenter> presenter) {
    presenter_ = std::move(presenter);
    Presenter* game = presenter_.get();

    connect(game, &Presenter::scene_ready, &board_->timeline(), &Timeline::play);
    connect(game, &Presenter::changed, this, &GameScreen::refresh);
    connect(game, &Presenter::frame_due, board_, &BoardWidget::repeat_held_keys);
    connect(game, &Presenter::under_way, board_, &BoardWidget::restate_held_keys);
    connect(game, &Presenter::heard, this, &GameScreen::heard);
    connect(game, &Presenter::refused, this, [this] { emit heard(scene::Sound::refusal); });
    connect(board_, &BoardWidget::pressed, game, &Presenter::press);
    connect(board_, &BoardWidget::dragged, game, &Presenter::drag);
    connect(cover_, &CoverWidget::lifted, game, &Presenter::uncover);
    board_->setFocus();
    return *game;
}

void GameScreen::close_game() {
    clock_timer_.stop();
    presenter_.reset();
    board_->timeline().skip();
    board_->reset();
    board_->setEnabled(true);
    cover_->hide();
    end_card().stop_asking();
}

void GameScreen::set_key_choices(const KeyChoices& choices) {
    board_->set_key_choices(presenter_ && presenter_->real_time() ? choices : KeyChoices{});
}

void GameScreen::add_card(QWidget* card) {
    panel_->add_card(card);
}

void GameScreen::freeze() {
    frozen_ = true;
}

QString GameScreen::status() const {
    const Timeline& timeline = board_->timeline();
    const bool narrating = timeline.in_frames() && !timeline.scene().prompt.empty() &&
                           presenter_->cover() != Presenter::Cover::paused;
    return translated(narrating ? timeline.scene().prompt : presenter_->status());
}

void GameScreen::refresh() {
    if (!presenter_) return;
    const bool settled = !board_->timeline().in_frames();
    // The computer's next move politely waits for an animation, unless its time is limited.
    worker_.set_held(frozen_ || (!settled && !presenter_->table().time_left(0)));
    show_cover();
    panel_->show_game(*presenter_, board_->timeline().scene(), settled);
    await_clocks();
    emit changed();
}

void GameScreen::await_clocks() {
    const auto wait = until_clocks_change(presenter_->table());
    elapsed_when_set_ = presenter_->table().elapsed();
    wait ? clock_timer_.start(*wait) : clock_timer_.stop();
}

void GameScreen::show_clocks() {
    const AnyTable& table = presenter_->table();
    // It has yet to start, and the move that starts it will bring a refresh.
    if (table.elapsed() == elapsed_when_set_) return;
    if (table.time_left(0) && !frozen_) presenter_->watch_clock();
    panel_->show_clocks(table);
    await_clocks();
}

void GameScreen::show_cover() {
    const AnyTable& table = presenter_->table();
    const Presenter::Cover cover = presenter_->cover();
    const bool handing_over =
        cover == Presenter::Cover::hand_over && !board_->timeline().in_frames();
    // Or an arrow key would move the focus to the board, under the cover.
    board_->setEnabled(cover != Presenter::Cover::paused && !handing_over);
    if (const Message& trouble = presenter_->trouble(); !trouble.empty()) {
        cover_->show_solid(translated(say("Paused")), sentence(trouble),
                           translated(say("Try again")));
    } else if (cover == Presenter::Cover::paused) {
        const AnyTable::Hold hold = table.hold();
        const bool is_own = hold.reason.empty();
        const bool begun = is_own || table.elapsed() > Duration{};
        cover_->show_solid(
            begun ? translated(say("Paused")) : translated(table.game().name),
            is_own ? translated(say("The clocks have stopped.")) : sentence(hold.reason),
            hold.may_resume ? (is_own ? translated(say("Resume")) : translated(say("I am ready")))
                            : QString());
    } else if (handing_over) {
        const QString name = translated(display_name(table.players(), *table.seat_on_clock()));
        cover_->show_solid(translated(say("Over to {0}", name.toStdString())),
                           translated(say("Everyone else, please look away.")),
                           translated(say("I am ready")));
    } else {
        if (!cover_->isHidden()) board_->setFocus();
        if (cover == Presenter::Cover::countdown) {
            cover_->show_count(presenter_->countdown());
        } else {
            cover_->hide();
        }
    }
}

QSize GameScreen::size_for_board(QSize room) const {
    const scene::Scene& scene = board_->timeline().scene();
    return BoardAndPanel::page_size_for(
        QSizeF(scene.bounds.width, scene.bounds.height) * scene.natural_scale, room);
}

}  // namespace parlour::desktop
