#pragma once

#include <memory>

#include <QObject>

#include "desktop/window/stage.h"
#include "games/catalog.h"
#include "store/user_data.h"
#include "table/table.h"

namespace parlour::desktop {

class CompanyCard;
class GameScreen;
class NetworkGame;
class Presenter;

/// The way from one game to the next, and what is stored on the way. It never drops a game without
/// asking. The commands throw Error, and then leave the game on the screen as it was.
class GameFlow : public QObject {
    Q_OBJECT

public:
    /// If `still`, the games are for a picture, and do not run.
    GameFlow(Stage& stage, GameScreen& screen, bool still);
    GameFlow(const GameFlow&) = delete;
    GameFlow& operator=(const GameFlow&) = delete;
    ~GameFlow() override;

    /// It does not ask; see play().
    void show_game(Record record);
    /// These two are false if the user would rather keep the game that they have.
    bool play(Record record);
    [[nodiscard]] bool close_game();

    void choose_game(const Game& game);
    void start(const Setup& setup);
    void start_new_game() { start(stage_.current_setup()); }
    void start_with_options();
    void change_players();
    void restart();
    /// Follows a change in the setting of who starts.
    void change_starter();
    void show_scores();
    void review_game();
    void set_up_position();

    void host();
    void join();
    void resume_hosting();
    /// For when the app starts: asks to resume a game whose host was killed.
    void offer_to_resume_hosting();

signals:
    /// A game is about to be shown, and then it has been.
    void opening();
    void opened();

private:
    [[nodiscard]] Presenter* presenter() const;
    /// Null unless a game of this machine alone is on the screen.
    [[nodiscard]] const Table* own_table() const;
    [[nodiscard]] bool may_replace(const GameModel& game);
    [[nodiscard]] bool may_leave();
    /// Opens a page that could help with the game on the screen.
    void consult(const std::function<void()>& open_page);
    /// Keeps hold of the autosave of `next` only.
    void clear_screen(const GameModel* next = nullptr);
    void begin(Presenter& game);
    void show_shared(std::unique_ptr<NetworkGame> game);
    void host_again(const std::filesystem::path& autosave);
    void keep_shared_result();
    void ask_for_name();

    Stage& stage_;
    UserData& data_;
    GameScreen& screen_;
    bool still_;
    CompanyCard* company_card_;
    std::unique_ptr<NetworkGame> network_;
    std::optional<ScoreId> new_score_;
};

}  // namespace parlour::desktop
