#pragma once

#include <QObject>

#include "store/autosaves.h"
#include "store/settings.h"
#include "store/top_tens.h"

namespace parlour {
class Table;
}

namespace parlour::desktop {

/// The window's way to everything that is stored. No function throws: trouble is reported, and
/// play goes on without.
class UserData : public QObject {
    Q_OBJECT

public:
    /// With Access::none nothing is read or written.
    enum class Access { none, user_folders };
    explicit UserData(Access access);

    /// Call it once `news` is connected.
    void load_settings();
    [[nodiscard]] const UserSettings& settings() const { return settings_; }
    void set_settings(const UserSettings& settings);

    [[nodiscard]] std::optional<Record> autosave_of(const GameModel& game);
    /// False if it could not be written.
    bool autosave(const Record& record);
    /// If the game's autosave is under way, keeps it under another name, and says so.
    void shelve_autosave(const GameModel& game);

    [[nodiscard]] const TopTens& top_tens() const { return top_tens_; }
    /// Empty unless the finished game has made a top ten.
    [[nodiscard]] std::optional<ScoreId> enter_score(const Table& table);
    [[nodiscard]] std::string last_name();
    void name_score(ScoreId score, std::string_view name);

signals:
    void news(const parlour::Message& message);

private:
    /// Whether `work` ran without an Error.
    bool attempt(const std::function<void()>& work);

    Access access_;
    std::filesystem::path settings_file_;
    UserSettings settings_;
    Autosaves autosaves_;
    TopTens top_tens_;
};

}  // namespace parlour::desktop
