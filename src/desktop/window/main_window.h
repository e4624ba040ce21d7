#pragma once

#include <QMainWindow>

#include "desktop/sound/speaker.h"
#include "desktop/window/appearance_keeper.h"
#include "desktop/window/commands.h"
#include "desktop/window/game_flow.h"
#include "store/position_request.h"
#include "store/user_data.h"

namespace parlour::desktop {

class Banner;
class Gallery;
class GameExchange;
class GameScreen;
class PageStack;
class Presenter;
class StatusLine;

/// The menus, the status line, and which of the gallery, the game and the pages is on show.
class MainWindow : public QMainWindow, public Stage {
    Q_OBJECT

public:
    /// `theme` overrides the user's setting for this run. With Access::none the window is for a
    /// picture: it touches no user data, and its games stand still.
    explicit MainWindow(UserData::Access access, std::optional<scene::Theme> theme = {});

    /// Opens the game that was on the screen last time, or the gallery.
    void reopen();
    /// Opens the position that the command line has requested.
    void open_position(Record record, const PositionRequest& request);
    /// Opens a file as if it had been dropped on the gallery.
    void open_file(const std::filesystem::path& file);

    [[nodiscard]] QWidget& widget() override { return *this; }
    [[nodiscard]] UserData& user_data() override { return data_; }
    [[nodiscard]] const GameModel& current_game() const override;
    [[nodiscard]] Setup current_setup() override;
    [[nodiscard]] std::optional<Record> current_record() const override;
    bool play(Record record) override;
    void open_page(std::unique_ptr<Page> page) override;
    void play_sound(scene::Sound sound) override;
    void remark(const Message& news) override;
    void warn(const Message& problem) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void build_pages();
    void build_menu_bar();
    void build_flow();
    void connect_commands();
    void connect_gamepads();
    void refresh();

    [[nodiscard]] Presenter* presenter() const;

    void show_gallery();
    void pause_if_real_time();
    void change_settings(const UserSettings& settings);

    Banner* banner_;  // Before the data, which has news from the start.
    UserData data_;
    bool still_;
    AppearanceKeeper appearance_;
    bool paused_for_page_ = false;
    Commands commands_;
    Speaker speaker_;
    PageStack* pages_ = nullptr;
    Gallery* gallery_ = nullptr;  // Made when it is first shown.
    GameScreen* screen_ = nullptr;
    StatusLine* status_line_ = nullptr;
    GameExchange* exchange_ = nullptr;
    std::optional<GameFlow> flow_;  // Last, so that its game ends while the rest is there.
};

}  // namespace parlour::desktop
