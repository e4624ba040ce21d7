#include "desktop/window/user_data.h"

#include "store/system.h"
#include "table/table.h"

namespace parlour::desktop {

UserData::UserData(Access access)
    : access_(access),
      settings_file_(config_folder() / "settings.json"),
      autosaves_(data_folder() / "autosave") {}

bool UserData::attempt(const std::function<void()>& work) {
    if (access_ == Access::none) return true;
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit news(error.message());
        return false;
    }
}

void UserData::load_settings() {
    attempt([&] { settings_ = parlour::load_settings(settings_file_); });
}

void UserData::set_settings(const UserSettings& settings) {
    if (settings == settings_) return;
    settings_ = settings;
    attempt([&] { save_settings(settings_, settings_file_); });
}

std::optional<Record> UserData::autosave_of(const GameModel& game) {
    std::optional<Record> record;
    attempt([&] { record = autosaves_.load(game); });
    return record;
}

bool UserData::autosave(const Record& record) {
    return attempt([&] { autosaves_.save(record); });
}

void UserData::shelve_autosave(const GameModel& game) {
    const auto record = autosave_of(game);
    if (!record || !is_under_way(*record)) return;
    attempt([&] {
        emit news(say("your unfinished game of {0} is kept as {1}", game.name,
                      autosaves_.shelve(game).string()));
    });
}

std::optional<ScoreId> UserData::enter_score(const Table& table) {
    std::optional<ScoreId> score;
    if (const auto merit = table.merit()) {
        attempt([&] {
            score = top_tens_.enter(table.game(), table.options(), *merit, table.elapsed());
        });
    }
    return score;
}

std::string UserData::last_name() {
    std::string name;
    attempt([&] { name = top_tens_.last_name(); });
    return name;
}

void UserData::name_score(ScoreId score, std::string_view name) {
    attempt([&] { top_tens_.set_name(score, name); });
}

}  // namespace parlour::desktop
