#include "store/user_data.h"

#include "store/system.h"
#include "table/history.h"

namespace parlour {
namespace {

/// Only for Parlour's own autosaves, and only with commands that the user has put in the settings.
void seat_engines_again(Record& record, const KnownEngines& engines) {
    for (Player& player : record.players) {
        for (const KnownEngine& engine : engines) {
            if (player.was_engine && player.name == engine.name && engine.plays(record.game->id))
                player = engine.player();
        }
    }
}

}  // namespace

UserData::UserData(Access access, Listener tell)
    : access_(access),
      tell_(std::move(tell)),
      settings_file_(config_folder() / "settings.json"),
      autosaves_(data_folder() / "autosave"),
      archive_(data_folder()) {
    attempt([&] { settings_ = load_settings(settings_file_); });
}

bool UserData::attempt(const std::function<void()>& work) {
    if (access_ == Access::none) return true;
    try {
        work();
        return true;
    } catch (const Error& error) {
        tell_(error.message());
        return false;
    }
}

void UserData::set_settings(const UserSettings& settings) {
    if (settings == settings_) return;
    settings_ = settings;
    attempt([&] { save_settings(settings_, settings_file_); });
}

std::optional<Record> UserData::autosave_of(const GameModel& game) {
    finish_writing();
    std::optional<Record> record;
    attempt([&] { record = autosaves_.load(game); });
    if (record) seat_engines_again(*record, settings_.engines);
    return record;
}

Setup UserData::last_setup(const GameModel& game) {
    const auto last = autosave_of(game);
    return (last ? setup_of(*last) : usual_setup(game)).with_starter(settings_.program_starts);
}

bool UserData::autosave(const Record& record) {
    finish_writing();
    return attempt([&] { autosaves_.save(record); });
}

void UserData::autosave_meanwhile(Record record) {
    if (writing_.valid() && writing_.wait_for(Duration{}) != std::future_status::ready) return;
    finish_writing();
    if (access_ == Access::none) return;
    writing_ =
        std::async(std::launch::async, [this, kept = std::move(record)] { autosaves_.save(kept); });
}

void UserData::finish_writing() {
    if (writing_.valid()) attempt([&] { writing_.get(); });
}

void UserData::shelve_autosave(const GameModel& game) {
    const auto record = autosave_of(game);
    if (!record || !is_under_way(*record)) return;
    attempt([&] {
        tell_(say("your unfinished game of {0} is kept as {1}", game.name,
                  autosaves_.shelve(game).string()));
    });
}

std::optional<ScoreId> UserData::enter_score(const Table& table) {
    std::optional<ScoreId> score;
    attempt([&] { score = top_tens_.enter(table); });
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

void UserData::keep_finished(const Record& record) {
    attempt([&] { archive_.keep(record); });
}

}  // namespace parlour
