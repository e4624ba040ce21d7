#include "desktop/window/main_window.h"

#include <QCloseEvent>
#include <QVBoxLayout>

#include "desktop/access/narrator.h"
#include "desktop/gallery/gallery.h"
#include "desktop/language/language.h"
#include "desktop/language/renewal.h"
#include "desktop/look/words.h"
#include "desktop/play/game_screen.h"
#include "desktop/window/banner.h"
#include "desktop/window/fitting.h"
#include "desktop/window/game_exchange.h"
#include "desktop/window/pad_control.h"
#include "desktop/window/page_stack.h"
#include "desktop/window/status_line.h"

namespace parlour::desktop {

MainWindow::MainWindow(UserData::Access access, std::optional<scene::Theme> theme)
    : banner_(new Banner),
      data_(access, [this](const Message& news) { banner_->tell(sentence(news)); }),
      still_(access == UserData::Access::none),
      appearance_(data_, theme, still_),
      commands_(this) {
    use_language(data_.settings().language);
    setWindowIcon(QIcon(":/look/parlour.svg"));

    build_pages();
    build_menu_bar();
    build_flow();
    connect_commands();
    if (!still_) connect_gamepads();
    on_language_change(this, [this] {
        screen_->refresh();
        refresh();
    });
    refresh();
}

void MainWindow::build_pages() {
    screen_ = new GameScreen(
        {commands_.gallery, commands_.options, commands_.undo, commands_.hint, commands_.pause});
    if (still_) screen_->freeze();
    new Narrator(*screen_);
    pages_ = new PageStack;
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
    connect(screen_, &GameScreen::changed, this, &MainWindow::refresh);
    connect(screen_, &GameScreen::heard, this, &MainWindow::play_sound);
}

void MainWindow::build_flow() {
    GameFlow* flow = &flow_.emplace(*this, *screen_, still_);
    connect(flow, &GameFlow::opening, this, [this] {
        status_line_->clear_remark();
        paused_for_page_ = false;
        pages_->show_base(screen_);
    });
    connect(flow, &GameFlow::opened, this, [this] {
        fit_around(*this, screen_->size_for_board(room_for_content(*this, still_)));
    });
    exchange_ = new GameExchange(
        this, {[this] { return current_record(); }, [this] { return data_.settings().preferences; },
               [this](Record opened) { return play(std::move(opened)); },
               [this](const Message& news) { remark(news); }});
}

void MainWindow::connect_gamepads() {
    const Gamepads& pads = (new PadControl(*screen_, *commands_.pause, this))->pads();
    connect(&pads, &Gamepads::plugged_in, this, [this](int pad) {
        status_line_->remark(translated(say("Gamepad {0} is connected", pad + 1)));
    });
    connect(&pads, &Gamepads::unplugged, this, [this](int pad) {
        pause_if_real_time();
        status_line_->remark(translated(say("Gamepad {0} is disconnected", pad + 1)));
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
    const bool has_record =
        page ? page->record().has_value()
             : presenter() && (presenter()->own_table() || presenter()->table().over());
    commands_.update(*this, page ? nullptr : presenter(), has_record);
    commands_.gallery->setEnabled(page || presenter());
    commands_.top_ten->setEnabled(!presenter() || current_game().ranking.has_value());
    if (!page && !presenter()) {
        status_line_->set_status(translated(say("Choose a game##one of the gallery's")));
        return setWindowTitle("Parlour");
    }
    status_line_->set_status(page ? page->status() : screen_->status());
    setWindowTitle(translated(say(
        "{0} – Parlour", (page ? page->title() : translated(current_game().name)).toStdString())));
}

// What is on the screen

Presenter* MainWindow::presenter() const {
    return screen_->presenter();
}

const GameModel& MainWindow::current_game() const {
    if (pages_->top() && pages_->top()->game()) return *pages_->top()->game();
    if (presenter()) return presenter()->game().model;
    return (gallery_ ? gallery_->current_game() : catalog().front()).model;
}

std::optional<Record> MainWindow::current_record() const {
    if (pages_->top()) return pages_->top()->record();
    return presenter() ? presenter()->table().open_record() : std::nullopt;
}

bool MainWindow::play(Record record) {
    pause_if_real_time();
    return flow_->play(std::move(record));
}

void MainWindow::open_page(std::unique_ptr<Page> page) {
    if (presenter() && presenter()->own_table() &&
        presenter()->cover() != Presenter::Cover::paused) {
        paused_for_page_ = !presenter()->real_time();
        presenter()->pause();
    }
    status_line_->clear_remark();
    pages_->open(std::move(page));
}

Setup MainWindow::current_setup() {
    const Table* table = presenter() ? presenter()->own_table() : nullptr;
    if (!table || &table->game() != &current_game()) return data_.last_setup(current_game());
    return setup_of(table->record()).with_starter(data_.settings().program_starts);
}

void MainWindow::reopen() {
    // Once the window is there to ask in.
    if (!still_) QTimer::singleShot(0, &*flow_, &GameFlow::offer_to_resume_hosting);
    if (const Game* game = game_with_id(data_.settings().last_game)) {
        if (auto record = data_.take_up(game->model)) return flow_->show_game(std::move(*record));
    }
    show_gallery();
}

void MainWindow::open_position(Record record, const PositionRequest& request) {
    record = seated_for_play(std::move(record), request, data_.settings().program_starts);
    flow_->show_game(std::move(record));
    if (request.names_file()) exchange_->adopt(request.source);
}

void MainWindow::open_file(const std::filesystem::path& file) {
    show_gallery();
    exchange_->open_soon(file);
}

void MainWindow::show_gallery() {
    if (!flow_->close_game()) return;
    data_.set(&UserSettings::last_game, "");
    status_line_->clear_remark();
    if (!gallery_) {
        gallery_ = new Gallery(data_.autosaves());
        pages_->addWidget(gallery_);
        connect(gallery_, &Gallery::chosen, &*flow_, &GameFlow::choose_game);
        connect(gallery_, &Gallery::current_game_changed, this, &MainWindow::refresh);
    }
    pages_->show_base(gallery_);
    fit_around(*this, gallery_->sizeHint().boundedTo(room_for_content(*this, still_)));
}

void MainWindow::pause_if_real_time() {
    if (!still_ && presenter() && presenter()->real_time()) presenter()->pause();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(flow_->close_game());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow()) pause_if_real_time();
    QMainWindow::changeEvent(event);
}

}  // namespace parlour::desktop
