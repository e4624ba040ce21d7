#pragma once

#include <future>
#include <map>

#include "store/autosaves.h"
#include "store/finished_games.h"
#include "store/history/archive.h"
#include "store/settings.h"
#include "table/setup.h"

namespace parlour {

/// The app's way to everything that is stored. No function throws: trouble is told once, play goes
/// on, and what could not be stored is tried again with each autosave.
class UserData {
public:
    /// With Access::none nothing is read or written.
    enum class Access { none, user_folders };
    /// Reads the settings, and enters the finished games that an earlier run has left.
    UserData(Access access, const Tell& tell);

    [[nodiscard]] const UserSettings& settings() const { return settings_; }
    void set_settings(const UserSettings& settings);
    /// Changes one of them.
    template <class Value>
    void set(Value UserSettings::* field, std::type_identity_t<Value> value) {
        UserSettings next = settings_;
        next.*field = std::move(value);
        set_settings(next);
    }

    /// Null with Access::none.
    [[nodiscard]] const Autosaves* autosaves() const {
        return access_ == Access::none ? nullptr : &autosaves_;
    }
    /// The game that the next autosave of its kind will replace; see Autosave::take_up().
    [[nodiscard]] std::optional<Record> take_up(const GameModel& game);
    /// Leaves every autosave to other Parlours, but for this game's if there is one.
    void let_go(const GameModel* kept);
    /// As the game was last played, or else as usual; the Starts setting has been applied.
    [[nodiscard]] Setup last_setup(const GameModel& game);
    /// False if it could not be written.
    bool autosave(const Record& record);
    /// Writes on another thread, so that a slow disk cannot stall a game in real time. It does
    /// nothing if the last one is still being written.
    void autosave_meanwhile(Record record);

    /// For a game that has just ended, before it is autosaved; see FinishedGames.
    void add_finished(const Record& record);
    /// Stores what waits: finished games, and changes to the settings.
    void catch_up();
    [[nodiscard]] const history::Archive& archive() const { return archive_; }
    [[nodiscard]] const TopTens& top_tens() const { return top_tens_; }
    /// Empty unless the finished game is in a top ten.
    [[nodiscard]] std::optional<Score> score_of(const Record& record);
    [[nodiscard]] std::string last_name();
    void name_score(ScoreId score, std::string_view name);

    /// For a hosted game's autosave, and for other work on stored data. Whether it ran without an
    /// Error, which is told.
    bool attempt_autosave(const std::function<void()>& work);
    bool attempt(const std::function<void()>& work);

private:
    [[nodiscard]] Autosave& autosave_of(const GameModel& game);
    /// Waits for autosave_meanwhile(), and tells how it went.
    void finish_writing();
    void tell_autosave_news();
    void store_settings();

    Access access_;
    Tell tell_;
    Trouble settings_trouble_;
    Trouble autosave_trouble_;
    Trouble other_trouble_;
    std::filesystem::path settings_file_;
    UserSettings settings_;
    UserSettings stored_settings_;
    Autosaves autosaves_;
    std::map<const GameModel*, Autosave> held_;
    std::vector<Message> autosave_news_;  // It may arise on the other thread, which cannot tell it.
    FinishedGames finished_;
    TopTens top_tens_;
    history::Archive archive_;
    std::future<void> writing_;  // Last, so that it is waited for first.
};

}  // namespace parlour
