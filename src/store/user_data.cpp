#include "store/user_data.h"

#include "store/system.h"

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

UserData::UserData(Access access, const Tell& tell)
    : access_(access),
      tell_(tell),
      settings_trouble_(tell),
      autosave_trouble_(tell, [tell] { tell(say("autosaving works again")); }),
      other_trouble_(tell),
      settings_file_(config_folder() / "settings.json"),
      autosaves_(data_folder() / "autosave"),
      finished_(data_folder(), tell),
      top_tens_(data_folder()),
      archive_(data_folder()) {
    attempt([&] { stored_settings_ = settings_ = load_settings(settings_file_, tell_); });
    catch_up();
}

bool UserData::attempt_autosave(const std::function<void()>& work) {
    return access_ == Access::none || autosave_trouble_.attempt(work);
}

bool UserData::attempt(const std::function<void()>& work) {
    return access_ == Access::none || other_trouble_.attempt(work);
}

void UserData::catch_up() {
    if (access_ == Access::none) return;
    finished_.enter();
    store_settings();
}

// Settings

void UserData::set_settings(const UserSettings& settings) {
    settings_ = settings;
    if (access_ != Access::none) store_settings();
}

void UserData::store_settings() {
    if (settings_ == stored_settings_) return;
    settings_trouble_.attempt([&] {
        change_settings(settings_file_, stored_settings_, settings_, tell_);
        stored_settings_ = settings_;
    });
}

// Autosaves

Autosave& UserData::autosave_of(const GameModel& game) {
    const Tell later = [this](const Message& news) { autosave_news_.push_back(news); };
    return held_.try_emplace(&game, autosaves_, game, Autosave::Listeners{later, later})
        .first->second;
}

std::optional<Record> UserData::take_up(const GameModel& game) {
    finish_writing();
    std::optional<Record> record;
    attempt([&] { record = autosave_of(game).take_up(); });
    tell_autosave_news();
    if (record) seat_engines_again(*record, settings_.engines);
    return record;
}

void UserData::let_go(const GameModel* kept) {
    finish_writing();
    std::erase_if(held_, [kept](const auto& held) { return held.first != kept; });
}

Setup UserData::last_setup(const GameModel& game) {
    auto last = autosaves() ? autosaves_.latest(game) : std::nullopt;
    if (last) seat_engines_again(*last, settings_.engines);
    return (last ? setup_of(*last) : usual_setup(game)).with_starter(settings_.program_starts);
}

bool UserData::autosave(const Record& record) {
    finish_writing();
    const bool saved = attempt_autosave([&] { autosave_of(*record.game).keep(record); });
    tell_autosave_news();
    catch_up();
    return saved;
}

void UserData::autosave_meanwhile(Record record) {
    if (writing_.valid() && writing_.wait_for(Duration{}) != std::future_status::ready) return;
    finish_writing();
    if (access_ == Access::none) return;
    Autosave& file = autosave_of(*record.game);
    writing_ =
        std::async(std::launch::async, [&file, kept = std::move(record)] { file.keep(kept); });
}

void UserData::finish_writing() {
    if (writing_.valid()) attempt_autosave([&] { writing_.get(); });
    tell_autosave_news();
}

void UserData::tell_autosave_news() {
    for (const Message& news : std::exchange(autosave_news_, {})) tell_(news);
}

// Finished games

void UserData::add_finished(const Record& record) {
    if (access_ != Access::none) finished_.add(record);
}

std::optional<Score> UserData::score_of(const Record& record) {
    return access_ == Access::none ? std::nullopt : finished_.score_of(record);
}

std::string UserData::last_name() {
    std::string name;
    attempt([&] { name = top_tens_.last_name(); });
    return name;
}

void UserData::name_score(ScoreId score, std::string_view name) {
    attempt([&] { top_tens_.set_name(score, name); });
}

}  // namespace parlour
