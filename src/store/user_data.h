#pragma once

#include <functional>
#include <future>

#include "store/autosaves.h"
#include "store/history/archive.h"
#include "store/settings.h"
#include "store/top_tens.h"
#include "table/setup.h"

namespace parlour {

/// The app's way to everything that is stored. No function throws: trouble is reported, and
/// play goes on without.
class UserData {
public:
    /// With Access::none nothing is read or written.
    enum class Access { none, user_folders };
    using Listener = std::function<void(const Message& news)>;
    /// Reads the settings.
    UserData(Access access, Listener tell);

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
    [[nodiscard]] std::optional<Record> autosave_of(const GameModel& game);
    /// As the game was last played, or else as usual; the Starts setting has been applied.
    [[nodiscard]] Setup last_setup(const GameModel& game);
    /// False if it could not be written.
    bool autosave(const Record& record);
    /// Writes on another thread, so that a slow disk cannot stall a game in real time. It does
    /// nothing if the last one is still being written.
    void autosave_meanwhile(Record record);
    /// If the game's autosave is under way, keeps it under another name, and says so.
    void shelve_autosave(const GameModel& game);

    [[nodiscard]] const TopTens& top_tens() const { return top_tens_; }
    /// Empty unless the finished game has made a top ten.
    [[nodiscard]] std::optional<ScoreId> enter_score(const Table& table);
    [[nodiscard]] std::string last_name();
    void name_score(ScoreId score, std::string_view name);

    [[nodiscard]] const history::Archive& archive() const { return archive_; }
    /// For a game that has just ended; see Archive::keep().
    void keep_finished(const Record& record);

    /// For other work on stored data. Whether it ran without an Error, which is told.
    bool attempt(const std::function<void()>& work);

private:
    /// Waits for autosave_meanwhile(), and tells of its failure.
    void finish_writing();

    Access access_;
    Listener tell_;
    std::filesystem::path settings_file_;
    UserSettings settings_;
    Autosaves autosaves_;
    TopTens top_tens_;
    history::Archive archive_;
    std::future<void> writing_;  // Last, so that it is waited for first.
};

}  // namespace parlour
