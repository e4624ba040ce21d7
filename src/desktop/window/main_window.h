#pragma once

#include <QMainWindow>

#include "desktop/window/commands.h"
#include "desktop/window/user_data.h"
#include "games/catalog.h"

class QStackedWidget;

namespace parlour::desktop {

class Gallery;
class GameScreen;
class Presenter;
class StatusLine;

/// The menus, and the way from one game to the next. It never drops a game without asking.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `theme` overrides the user's setting for this run. With Access::none the window is for a
    /// picture: it touches no user data, and its games stand still.
    explicit MainWindow(UserData::Access access, std::optional<scene::Theme> theme = {});

    /// Opens the game that was on the screen last time, or the gallery.
    void reopen();
    /// Opens a position from the command line. `seats_are_open` lets the Starts setting apply.
    void open_position(Record record, bool seats_are_open);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// What a new game of the current kind starts from.
    struct Setup {
        const GameModel& game;
        Options options;
        Players players;
    };

    void build_pages(QWidget* banner);
    void build_menu_bar();
    void connect_commands();
    void refresh();

    [[nodiscard]] Presenter* presenter() const;
    [[nodiscard]] const GameModel& current_game() const;
    [[nodiscard]] Setup current_setup();
    [[nodiscard]] Players seated(const GameModel& game, const Players& players) const;

    void show_game(Record record);
    void show_gallery();
    void fit(QSize content);
    [[nodiscard]] QSize room_on_screen() const;
    [[nodiscard]] bool may_replace(const GameModel& game);
    [[nodiscard]] bool may_leave();
    void pause_if_real_time();

    void choose_game(const Game& game);
    void start_new_game();
    void start_with_options();
    void restart();
    void open_file();
    void save_file();
    void toggle_pause();
    void resign();
    void on_game_ended();
    void show_scores();
    void change_settings(const UserSettings& settings);
    void remember_game(std::string_view id);

    UserData data_;
    bool still_;
    Commands commands_;
    QStackedWidget* pages_ = nullptr;
    Gallery* gallery_ = nullptr;
    GameScreen* screen_ = nullptr;
    StatusLine* status_line_ = nullptr;
    std::optional<ScoreId> new_score_;
};

}  // namespace parlour::desktop
