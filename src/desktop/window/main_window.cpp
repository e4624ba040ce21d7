#include "desktop/window/main_window.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QVBoxLayout>

#include "desktop/advice/adviser.h"
#include "desktop/dialogs/help_dialogs.h"
#include "desktop/dialogs/new_game_dialog.h"
#include "desktop/dialogs/players_dialog.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/dialogs/top_ten_dialog.h"
#include "desktop/editor/editor.h"
#include "desktop/history/history.h"
#include "desktop/learn/learn.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "desktop/play/end_card.h"
#include "desktop/play/game_screen.h"
#include "desktop/study/study.h"
#include "desktop/window/banner.h"
#include "desktop/window/endings.h"
#include "desktop/window/fitting.h"
#include "desktop/window/gallery.h"
#include "desktop/window/game_exchange.h"
#include "desktop/window/ground_menu.h"
#include "desktop/window/pad_control.h"
#include "desktop/window/page_stack.h"
#include "desktop/window/settings_menu.h"
#include "desktop/window/status_line.h"
#include "store/system.h"
#include "table/commentary.h"

namespace parlour::desktop {

MainWindow::MainWindow(UserData::Access access, std::optional<scene::Theme> theme)
    : banner_(new Banner),
      data_(access, [this](const Message& news) { banner_->tell(sentence(news)); }),
      still_(access == UserData::Access::none),
      commands_(this) {
    apply_theme(theme.value_or(data_.settings().theme.value_or(scene::Theme::light)));
    setWindowIcon(QIcon(":/look/parlour.svg"));

    build_pages();
    build_menu_bar();
    build_exchange();
    connect_commands();
    if (!still_) connect_gamepads();
    refresh();
}

/// The screen outlives the members, so it must have nothing more to tell them.
MainWindow::~MainWindow() {
    screen_->close_game();
}

void MainWindow::build_pages() {
    gallery_ = new Gallery;
    screen_ = new GameScreen(
        {commands_.gallery, commands_.options, commands_.undo, commands_.hint, commands_.pause});
    if (still_) screen_->freeze();
    pages_ = new PageStack;
    pages_->addWidget(gallery_);
    pages_->addWidget(screen_);
    status_line_ = new StatusLine;
    setStatusBar(status_line_);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->addWidget(banner_);
    column->addWidget(pages_, 1);

    connect(pages_, &PageStack::changed, this, &MainWindow::refresh);
    connect(pages_, &PageStack::uncovered, this, [this] {
        if (std::exchange(paused_for_page_, false) && presenter()) presenter()->uncover();
    });
    connect(gallery_, &Gallery::chosen, this, &MainWindow::choose_game);
    connect(screen_, &GameScreen::changed, this, &MainWindow::refresh);
    connect(screen_, &GameScreen::heard, this, &MainWindow::play_sound);
    connect(&screen_->end_card(), &EndCard::play_again, this, &MainWindow::start_new_game);
    connect(&screen_->end_card(), &EndCard::review, this, &MainWindow::review_game);
    connect(&screen_->end_card(), &EndCard::named, this, [this](const QString& name) {
        data_.name_score(new_score_.value(), name.toStdString());
        show_scores();
    });
}

void MainWindow::build_menu_bar() {
    auto* settings_menu = new SettingsMenu(data_.settings(), this);
    connect(settings_menu, &SettingsMenu::chosen, this, &MainWindow::change_settings);
    menuBar()->addMenu(commands_.game_menu);
    menuBar()->addMenu(commands_.coach_menu);
    menuBar()->addMenu(settings_menu);
    menuBar()->addSeparator();
    menuBar()->addMenu(commands_.help_menu);
    for (QMenu* menu : std::initializer_list<QMenu*>{commands_.game_menu, commands_.coach_menu,
                                                     settings_menu, commands_.help_menu}) {
        connect(menu, &QMenu::aboutToShow, this, &MainWindow::pause_if_real_time);
    }
}

void MainWindow::build_exchange() {
    exchange_ = new GameExchange(
        this, {[this] { return current_record(); }, [this] { return data_.settings().preferences; },
               [this](Record opened) { return play(std::move(opened)); },
               [this](const Message& news) { remark(news); }});
}

void MainWindow::connect_commands() {
    // A command that fails says why, and leaves the game on the screen as it was.
    const auto on = [this](QAction* action, auto command) {
        connect(action, &QAction::triggered, this, [this, action, command] {
            if (action != commands_.pause) pause_if_real_time();
            try {
                std::invoke(command, this);
            } catch (const Error& error) {
                show_problem(this, error.message());
            }
        });
    };
    on(commands_.new_game, &MainWindow::start_new_game);
    on(commands_.options, &MainWindow::start_with_options);
    on(commands_.players, &MainWindow::change_players);
    on(commands_.restart, &MainWindow::restart);
    on(commands_.gallery, &MainWindow::show_gallery);
    on(commands_.open, [](MainWindow* window) { window->exchange_->open(); });
    on(commands_.save, [](MainWindow* window) { window->exchange_->save(); });
    on(commands_.export_game, [](MainWindow* window) { window->exchange_->export_game(); });
    on(commands_.copy, [](MainWindow* window) { window->exchange_->copy(); });
    on(commands_.paste, [](MainWindow* window) { window->exchange_->paste(); });
    on(commands_.pause, [](MainWindow* window) { window->presenter()->toggle_pause(); });
    on(commands_.undo, [](MainWindow* window) { window->presenter()->undo(); });
    on(commands_.redo, [](MainWindow* window) { window->presenter()->redo(); });
    new Adviser(*this, *screen_, *commands_.hint, *commands_.coach_menu);
    on(commands_.review, &MainWindow::review_game);
    on(commands_.lesson, [](Stage* stage) { open_lesson(*stage); });
    on(commands_.puzzle, [](Stage* stage) { open_puzzle(*stage); });
    on(commands_.set_up, [](Stage* stage) { open_editor(*stage); });
    on(commands_.history, [](Stage* stage) { open_history(*stage); });
    on(commands_.offer_draw,
       [](MainWindow* window) { negotiate_draw(window, *window->presenter()); });
    on(commands_.resign, [](MainWindow* window) { ask_to_resign(window, *window->presenter()); });
    on(commands_.top_ten, &MainWindow::show_scores);
    on(commands_.quit, &MainWindow::close);
    on(commands_.about_game, [](Stage* stage) { show_about_game(*stage); });
    on(commands_.about_parlour, show_about_parlour);

    connect(commands_.ground_menu, &GroundMenu::chosen, this, [this](const Setting& setting) {
        Setup setup = current_setup();
        setup.options = setup.game->options.changed(setup.options, {setting});
        start(setup);
    });
    connect(commands_.ground_menu, &GroundMenu::failed, this,
            [this](const Message& problem) { show_problem(this, problem); });
}

void MainWindow::connect_gamepads() {
    const Gamepads& pads = (new PadControl(*screen_, *commands_.pause, this))->pads();
    connect(&pads, &Gamepads::plugged_in, this,
            [this](int pad) { status_line_->remark(tr("Gamepad %1 is connected").arg(pad + 1)); });
    connect(&pads, &Gamepads::unplugged, this, [this](int pad) {
        pause_if_real_time();
        status_line_->remark(tr("Gamepad %1 is disconnected").arg(pad + 1));
    });
}

void MainWindow::play_sound(scene::Sound sound) {
    if (!still_ && !data_.settings().muted) speaker_.play(sound, data_.settings().volume);
}

void MainWindow::remark(const Message& news) {
    status_line_->remark(sentence(news));
}

void MainWindow::warn(const Message& problem) {
    status_line_->warn(sentence(problem));
}

void MainWindow::refresh() {
    const Page* page = pages_->top();
    const bool has_record = page ? page->record().has_value() : presenter() != nullptr;
    commands_.update(*this, page ? nullptr : presenter(), has_record);
    commands_.gallery->setEnabled(page || presenter());
    commands_.top_ten->setEnabled(!presenter() || current_game().ranking.has_value());
    if (!page && !presenter()) {
        status_line_->set_status(tr("Choose a game"));
        return setWindowTitle("Parlour");
    }
    status_line_->set_status(page ? page->status() : screen_->status());
    setWindowTitle(tr("%1 – Parlour").arg(page ? page->title() : translated(current_game().name)));
}

// What is on the screen

Presenter* MainWindow::presenter() const {
    return screen_->presenter();
}

const GameModel& MainWindow::current_game() const {
    if (pages_->top() && pages_->top()->game()) return *pages_->top()->game();
    return (presenter() ? presenter()->game() : gallery_->current_game()).model;
}

std::optional<Record> MainWindow::current_record() const {
    if (pages_->top()) return pages_->top()->record();
    return presenter() ? std::optional(presenter()->table().record()) : std::nullopt;
}

bool MainWindow::play(Record record) {
    pause_if_real_time();
    if (!may_replace(*record.game)) return false;
    show_game(std::move(record));
    return true;
}

void MainWindow::open_page(std::unique_ptr<Page> page) {
    if (presenter() && presenter()->cover() != Presenter::Cover::paused) {
        paused_for_page_ = !presenter()->real_time();
        presenter()->pause();
    }
    status_line_->clear_remark();
    pages_->open(std::move(page));
}

Setup MainWindow::current_setup() {
    if (!presenter() || &presenter()->game().model != &current_game())
        return data_.last_setup(current_game());
    return setup_of(presenter()->table().record()).with_starter(data_.settings().program_starts);
}

void MainWindow::reopen() {
    for (const Game& game : catalog()) {
        if (game.model.id != data_.settings().last_game) continue;
        if (auto record = data_.autosave_of(game.model)) return show_game(std::move(*record));
    }
    show_gallery();
}

void MainWindow::open_position(Record record, const PositionRequest& request) {
    record = seated_for_play(std::move(record), request, data_.settings().program_starts);
    data_.shelve_autosave(*record.game);
    show_game(std::move(record));
    if (request.names_file()) exchange_->adopt(request.source);
}

void MainWindow::show_game(Record record) {
    data_.autosave(record);
    data_.set(&UserSettings::last_game, std::string(record.game->id));
    new_score_.reset();
    status_line_->clear_remark();
    paused_for_page_ = false;
    pages_->show_base(screen_);

    Presenter* game = &screen_->open(std::move(record), data_.settings().preferences);
    screen_->set_key_choices(data_.settings().keys);
    connect(game, &Presenter::checkpoint_due, this,
            [this, game] { data_.autosave_meanwhile(game->table().record()); });
    connect(game, &Presenter::save_due, this,
            [this, game] { data_.autosave(game->table().record()); });
    connect(game, &Presenter::ended, this, &MainWindow::on_game_ended);
    connect(game, &Presenter::refused, this,
            [this](const Message& reason) { status_line_->warn(sentence(reason)); });
    connect(game, &Presenter::noted, this,
            [this](const Message& note) { status_line_->remark(translated(note)); });
    if (const Message news = lot_text(game->table().record()); !news.empty()) {
        status_line_->remark(translated(news));
    }
    if (still_) {
        game->start_still();
    } else {
        game->start();
    }
    fit_around(*this, screen_->size_for_board(room_for_content(*this, still_)));
}

void MainWindow::show_gallery() {
    if (!may_leave()) return;
    screen_->close_game();
    data_.set(&UserSettings::last_game, "");
    status_line_->clear_remark();
    pages_->show_base(gallery_);
    fit_around(*this, gallery_->sizeHint().boundedTo(room_for_content(*this, still_)));
}

// Losing nothing

/// Asks first if starting this kind of game would drop one that is under way.
bool MainWindow::may_replace(const GameModel& game) {
    const bool on_screen = presenter() && &presenter()->game().model == &game;
    if (!on_screen && !may_leave()) return false;
    const auto old = on_screen ? presenter()->table().record() : data_.autosave_of(game);
    return !old || !is_under_way(*old) ||
           confirm(this, say("Abandon your game of {0}?", game.name),
                   say("It is not finished, and the new game will take its place."),
                   say("Abandon"));
}

/// Saves the game on the screen, and asks first if that fails.
bool MainWindow::may_leave() {
    if (!presenter()) return true;
    const Record record = presenter()->table().record();
    return data_.autosave(record) || !is_under_way(record) ||
           confirm(this, say("Leave this game?"),
                   say("It could not be saved automatically. To keep it, cancel and choose Save."),
                   say("Leave"));
}

void MainWindow::pause_if_real_time() {
    if (!still_ && presenter() && presenter()->real_time()) presenter()->pause();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(may_leave());
    if (event->isAccepted()) screen_->close_game();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow()) pause_if_real_time();
    QMainWindow::changeEvent(event);
}

// The commands

void MainWindow::choose_game(const Game& game) {
    auto record = data_.autosave_of(game.model);
    if (record && is_under_way(*record)) return show_game(std::move(*record));
    start_new_game();
}

void MainWindow::start(const Setup& setup) {
    try {
        Record record = begin_game(setup, fresh_seed(), steady_clock());
        if (may_replace(*setup.game)) show_game(std::move(record));
    } catch (const Error& error) {
        show_problem(this, error.message());
    }
}

void MainWindow::start_with_options() {
    auto record = ask_for_new_game(this, current_setup(), data_.settings().engines);
    if (!record || !may_replace(*record->game)) return;
    const auto program_first = program_starts(record->players);
    if (program_first && setup_of(*record).user_picks_starter()) {
        data_.set(&UserSettings::program_starts, *program_first);
    }
    show_game(std::move(*record));
}

void MainWindow::change_players() {
    const auto players =
        ask_for_players(this, presenter()->table().record(), data_.settings().engines);
    if (!players || *players == presenter()->table().players()) return;
    show_game(with_new_players(presenter()->table().record(), *players));
}

void MainWindow::restart() {
    if (may_replace(current_game())) show_game(restarted(presenter()->table().record()));
}

void MainWindow::on_game_ended() {
    const Table& table = presenter()->table();
    data_.keep_finished(table.record());
    new_score_ = data_.enter_score(table);
    if (!new_score_) return;
    const std::string& own_name = table.players()[table.merit()->seat].name;
    screen_->end_card().ask_name(
        QString::fromStdString(own_name.empty() ? data_.last_name() : own_name));
}

void MainWindow::show_scores() {
    const Setup setup = current_setup();
    try {
        if (!setup.game->ranking) throw Error(say("{0} has no top ten", setup.game->name));
        const auto watched =
            show_top_ten(this, data_.top_tens(), *setup.game, setup.options, new_score_);
        if (watched) open_study(*this, data_.top_tens().record_of(*watched));
    } catch (const Error& error) {
        show_problem(this, error.message());
    }
}

/// Even a bare replay helps: it shows the board while the clock stands still.
void MainWindow::review_game() {
    const Table& table = presenter()->table();
    const Record record = table.record();
    if (!table.over()) presenter()->mark_helped();
    open_study(*this, table.record());
    if (!table.over() && table.game().ranking && record.fresh && !record.helped) {
        remark(say("after a review, this game cannot enter the top ten"));
    }
}

void MainWindow::change_settings(const UserSettings& settings) {
    const UserSettings before = data_.settings();
    data_.set_settings(settings);
    if (settings.theme && settings.theme != before.theme) apply_theme(*settings.theme);
    if (settings.volume != before.volume || settings.muted != before.muted)
        play_sound(scene::Sound::gain);
    if (!presenter()) return;
    screen_->set_key_choices(settings.keys);
    presenter()->set_preferences(settings.preferences);
    screen_->refresh();

    const Table& table = presenter()->table();
    const Setup next = current_setup();
    if (settings.program_starts == before.program_starts || !next.user_picks_starter() ||
        next.players == table.players()) {
        return;
    }
    if (table.over() || is_under_way(table.record())) {
        status_line_->remark(tr("This applies from the next game"));
    } else {
        start_new_game();
    }
}

}  // namespace parlour::desktop
