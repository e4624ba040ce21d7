#include "desktop/window/game_flow.h"

#include "desktop/dialogs/new_game_dialog.h"
#include "desktop/dialogs/players_dialog.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/dialogs/top_ten_dialog.h"
#include "desktop/editor/editor.h"
#include "desktop/language/recognition.h"
#include "desktop/network/network_game.h"
#include "desktop/play/end_card.h"
#include "desktop/play/game_screen.h"
#include "desktop/study/study.h"
#include "store/system.h"
#include "table/commentary.h"

namespace parlour::desktop {

GameFlow::GameFlow(Stage& stage, GameScreen& screen, bool still)
    : stage_(stage),
      data_(stage.user_data()),
      screen_(screen),
      still_(still),
      company_card_(new CompanyCard) {
    screen_.add_card(company_card_);
    connect(&screen_.end_card(), &EndCard::play_again, this,
            [this] { network_ ? network_->offer_rematch() : start_new_game(); });
    connect(&screen_.end_card(), &EndCard::review, this, &GameFlow::review_game);
    connect(&screen_.end_card(), &EndCard::named, this, [this](const QString& name) {
        data_.name_score(new_score_.value(), name.toStdString());
        show_scores();
    });
}

/// The screen outlives this, so it must have nothing more to tell.
GameFlow::~GameFlow() {
    clear_screen();
}

Presenter* GameFlow::presenter() const {
    return screen_.presenter();
}

const Table* GameFlow::own_table() const {
    return presenter() ? presenter()->own_table() : nullptr;
}

// Showing a game

void GameFlow::clear_screen(const GameModel* next) {
    screen_.close_game();
    network_.reset();
    new_score_.reset();
    data_.let_go(next);
}

void GameFlow::show_game(Record record) {
    clear_screen(record.game);
    data_.autosave(record);
    data_.set(&UserSettings::last_game, std::string(record.game->id));
    emit opening();

    const Message news = lot_text(record);
    Presenter& game = screen_.open(std::move(record), data_.settings().preferences);
    connect(&game, &Presenter::checkpoint_due, this,
            [this] { data_.autosave_meanwhile(own_table()->record()); });
    connect(&game, &Presenter::save_due, this, [this](bool ends) {
        const Record now = own_table()->record();
        if (ends) data_.add_finished(now);
        data_.autosave(now);
    });
    connect(&game, &Presenter::ended, this, &GameFlow::ask_for_name);
    if (!news.empty()) stage_.remark(news);
    begin(game);
    ask_for_name();  // Parlour may have stopped while it was asking.
}

void GameFlow::show_shared(std::unique_ptr<NetworkGame> game) {
    clear_screen();
    network_ = std::move(game);
    emit opening();
    network_->show_in(*company_card_);
    Presenter& shared = screen_.open(network_->table(), data_.settings().preferences);
    connect(&shared, &Presenter::save_due, this, [this](bool ends) {
        if (ends) keep_shared_result();
    });
    // A host may have been killed just as its game ended.
    if (network_->table().over()) keep_shared_result();
    begin(shared);
}

void GameFlow::begin(Presenter& game) {
    screen_.set_key_choices(data_.settings().keys);
    connect(&game, &Presenter::refused, this,
            [this](const Message& reason) { stage_.warn(recognised(reason)); });
    connect(&game, &Presenter::noted, this,
            [this](const Message& note) { stage_.remark(recognised(note)); });
    if (still_) {
        game.start_still();
    } else {
        game.start();
    }
    emit opened();
}

// Losing nothing

bool GameFlow::play(Record record) {
    if (!may_replace(*record.game)) return false;
    show_game(std::move(record));
    return true;
}

bool GameFlow::close_game() {
    if (!may_leave()) return false;
    clear_screen();
    data_.catch_up();  // The app may be closing, and there may have been no game to autosave.
    return true;
}

/// Asks first if starting this kind of game would drop one that is under way.
bool GameFlow::may_replace(const GameModel& game) {
    const bool on_screen = own_table() && &own_table()->game() == &game;
    if (!on_screen && !may_leave()) return false;
    const auto old = on_screen ? own_table()->record() : data_.take_up(game);
    return !old || !is_under_way(*old) ||
           confirm(&stage_.widget(), say("Abandon your game of {0}?", game.name),
                   say("It is not finished, and the new game will take its place."),
                   say("Abandon"));
}

/// Saves the game on the screen, and asks first if that fails.
bool GameFlow::may_leave() {
    if (network_) return network_->may_leave();
    if (!presenter()) return true;
    const Record record = own_table()->record();
    return data_.autosave(record) || !is_under_way(record) ||
           confirm(&stage_.widget(), say("Leave this game?"),
                   say("It could not be saved automatically. To keep it, cancel and choose Save."),
                   say("Leave"));
}

// At this machine

void GameFlow::choose_game(const Game& game) {
    auto record = data_.take_up(game.model);
    if (record && is_under_way(*record)) return show_game(std::move(*record));
    // Not the gallery's current game: a screen reader presses a card without focusing it.
    start(data_.last_setup(game.model));
}

void GameFlow::start(const Setup& setup) {
    try {
        play(begin_game(setup, fresh_seed(), steady_clock()));
    } catch (const Error& error) {
        show_problem(&stage_.widget(), error.message());
    }
}

void GameFlow::start_with_options() {
    auto record =
        ask_for_new_game(&stage_.widget(), stage_.current_setup(), data_.settings().engines);
    if (!record || !may_replace(*record->game)) return;
    const auto program_first = program_starts(record->players);
    if (program_first && setup_of(*record).user_picks_starter()) {
        data_.set(&UserSettings::program_starts, *program_first);
    }
    show_game(std::move(*record));
}

void GameFlow::change_players() {
    const auto players =
        ask_for_players(&stage_.widget(), own_table()->record(), data_.settings().engines);
    if (!players || *players == own_table()->players()) return;
    show_game(with_new_players(own_table()->record(), *players));
}

void GameFlow::restart() {
    play(restarted(own_table()->record()));
}

void GameFlow::change_starter() {
    const Table* table = own_table();
    if (!table) return;
    const Setup next = stage_.current_setup();
    if (!next.user_picks_starter() || next.players == table->players()) return;
    if (next.game != &table->game() || table->over() || is_under_way(table->record())) {
        stage_.remark(say("This applies from the next game"));
    } else {
        start(next);
    }
}

void GameFlow::keep_shared_result() {
    if (const auto record = network_->table().own_record()) data_.add_finished(*record);
    data_.catch_up();
}

/// If the game on the screen has made a top ten, and has no name there.
void GameFlow::ask_for_name() {
    const Table& table = *own_table();
    const auto score = table.merit() ? data_.score_of(table.record()) : std::nullopt;
    if (!score || !score->name.empty()) return;
    new_score_ = score->id;
    bool is_record = false;
    data_.attempt([&] {
        const auto best = data_.top_tens().best(table.game(), table.options());
        // A first score has beaten nothing.
        is_record = best.size() > 1 && best.front().id == new_score_;
    });
    const std::string& own_name = table.players()[table.merit()->seat].name;
    screen_.end_card().ask_name(
        QString::fromStdString(own_name.empty() ? data_.last_name() : own_name), is_record);
}

void GameFlow::show_scores() {
    const Setup setup = stage_.current_setup();
    try {
        if (!setup.game->ranking) throw Error(say("{0} has no top ten", setup.game->name));
        const auto watched = show_top_ten(&stage_.widget(), data_.top_tens(), *setup.game,
                                          setup.options, new_score_);
        if (watched) open_study(stage_, data_.top_tens().record_of(*watched));
    } catch (const Error& error) {
        show_problem(&stage_.widget(), error.message());
    }
}

void GameFlow::review_game() {
    consult([this] { open_study(stage_, presenter()->table().open_record().value()); });
}

void GameFlow::set_up_position() {
    if (network_ && !network_->table().over())
        throw Error(say("positions cannot be set up during a network game"));
    consult([this] { open_editor(stage_); });
}

/// Even a bare replay helps: it shows the board while the clock stands still.
void GameFlow::consult(const std::function<void()>& open_page) {
    const Table* table = own_table();
    if (!table || table->over()) return open_page();
    const bool was_ranked = table->may_be_ranked();
    presenter()->mark_helped();
    open_page();
    if (was_ranked) stage_.remark(say("with help, this game will not enter the top ten"));
}

}  // namespace parlour::desktop
