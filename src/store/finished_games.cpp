#include "store/finished_games.h"

#include <algorithm>

#include "formats/checksum.h"
#include "formats/json_reader.h"
#include "formats/save_file.h"
#include "store/database.h"
#include "store/files.h"
#include "store/history/archive.h"
#include "store/own_file.h"

namespace parlour {
namespace {

namespace fs = std::filesystem;

constexpr const char* waiting_folder = "finished";
/// Play stands still meanwhile, so only a game's first try waits for a locked database.
constexpr Duration first_patience{500};

// The history tells engines and remote players from people. In a save, an engine's seat is
// marked, and a further key lists the remote ones.

std::string write_finished(const Record& record) {
    nlohmann::json save = parse_json(write_save(record));
    for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
        if (record.players[seat].kind == Player::Kind::remote) save["seats"][seat]["remote"] = true;
    }
    return save.dump();
}

Record read_finished(const std::string& text) {
    Record record = read_save(text);
    const nlohmann::json seats = parse_json(text).at("seats");
    for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
        Player& player = record.players[seat];
        if (player.was_engine) player.kind = Player::Kind::engine;
        if (seats[seat].contains("remote")) player.kind = Player::Kind::remote;
    }
    return record;
}

}  // namespace

FinishedGames::FinishedGames(fs::path data_folder, const Tell& tell)
    : data_folder_(std::move(data_folder)),
      tell_(tell),
      reading_trouble_(tell),
      // It matters only if a database fails as well, and then that is told.
      filing_trouble_([](const Message& /*cause*/) {}),
      history_trouble_(
          [tell](const Message& cause) { tell(say("the history is not up to date: {0}", cause)); }),
      scores_trouble_([tell](const Message& cause) {
          tell(say("the top ten is not up to date: {0}", cause));
      }) {}

void FinishedGames::add(const Record& record) {
    if (people(record.players).empty()) return;
    const std::string name = checksum(record).append(save_extension);
    waiting_.push_back({record, data_folder_ / waiting_folder / name});
    has_news_ = true;
    file_away();
}

void FinishedGames::enter() {
    if (!has_looked_) has_looked_ = reading_trouble_.attempt([this] { read_leftovers(); });
    const Duration patience = std::exchange(has_news_, false) ? first_patience : Duration{};
    if (waiting_.empty()) return;

    file_away();
    const history::Archive archive(data_folder_, patience);
    history_trouble_.attempt([&] {
        enter_in(&Waiting::in_history, [&](const Record& record) { archive.keep(record); });
    });
    const TopTens top_tens(data_folder_, patience);
    scores_trouble_.attempt([&] {
        enter_in(&Waiting::in_scores, [&](const Record& record) { top_tens.enter(record); });
    });
    std::erase_if(waiting_, [](const Waiting& game) {
        if (!game.in_history || !game.in_scores) return false;
        std::error_code harmless;  // Both databases know a game that comes again.
        fs::remove(game.file, harmless);
        return true;
    });
}

std::optional<Score> FinishedGames::score_of(const Record& record) {
    std::optional<Score> score;
    if (are_scores_complete())
        scores_trouble_.attempt([&] { score = TopTens(data_folder_).score_of(record); });
    return score;
}

bool FinishedGames::are_scores_complete() const {
    return std::ranges::all_of(waiting_, &Waiting::in_scores);
}

void FinishedGames::read_leftovers() {
    for (const fs::path& path : oldest_first(files_in(data_folder_ / waiting_folder))) {
        // One that has been kept aside has a second extension.
        if (path.extension() != save_extension || path.stem().has_extension()) continue;
        if (std::ranges::find(waiting_, path, &Waiting::file) != waiting_.end()) continue;
        const auto parse = [&](const std::string& text) {
            waiting_.push_back({read_finished(text), path, true});
        };
        try {
            parse_or_keep_aside(path, largest_save, parse, tell_);
        } catch (const Error&) {
            std::error_code ignored;
            if (fs::exists(path, ignored)) throw;  // Or else another Parlour has just entered it.
        }
    }
}

void FinishedGames::file_away() {
    filing_trouble_.attempt([this] {
        for (Waiting& game : waiting_) {
            if (game.filed) continue;
            OwnFile(game.file).replace(FolderLock(game.file), write_finished(game.record));
            game.filed = true;
        }
    });
}

void FinishedGames::enter_in(bool Waiting::* done, const std::function<void(const Record&)>& put) {
    for (Waiting& game : waiting_) {
        if (game.*done) continue;
        try {
            put(game.record);
        } catch (const Database::KeptAside& damage) {
            tell_(damage.message());
            put(game.record);
        }
        game.*done = true;
    }
}

}  // namespace parlour
