#include "cli/terminal/terminal_data.h"

#include <ostream>

#include "table/history.h"

namespace parlour::cli {
namespace {

Tell notes_for(const Console& console) {
    return [&console](const Message& news) { console.out << "Note: " << english(news) << '\n'; };
}

}  // namespace

Tell warnings_for(const Console& console) {
    return [&console](const Message& news) { console.err << "Warning: " << english(news) << '\n'; };
}

TerminalData::TerminalData(const GameModel& game, const Console& console)
    : game_(game),
      folder_(console.data_folder / "terminal"),
      autosave_(folder_, game, {.news = notes_for(console), .damage = warnings_for(console)}),
      reading_trouble_(warnings_for(console)),
      writing_trouble_(
          [&console](const Message& cause) {
              warnings_for(console)(say("{0}. To keep this game, type save FILE.", cause));
          },
          [&console] { notes_for(console)(say("autosaving works again")); }),
      finished_(console.data_folder, warnings_for(console)) {
    finished_.enter();
}

std::optional<Record> TerminalData::take_up() {
    return take_up_among(folder_.files_of(game_));
}

std::optional<Record> TerminalData::take_up(const std::filesystem::path& file) {
    std::vector<std::filesystem::path> files = folder_.files_of(game_);
    std::erase_if(files, [&](const std::filesystem::path& autosave) {
        std::error_code ignored;
        return !std::filesystem::equivalent(file, autosave, ignored);
    });
    return take_up_among(files);
}

std::optional<Record> TerminalData::take_up_among(const std::vector<std::filesystem::path>& files) {
    std::optional<Record> record;
    reading_trouble_.attempt([&] { record = autosave_.take_up(files); });
    if (record && !is_under_way(*record)) record.reset();
    return record;
}

void TerminalData::keep(const Record& record) {
    up_to_date_ = writing_trouble_.attempt([&] { autosave_.keep(record); });
    finished_.enter();
}

std::optional<std::filesystem::path> TerminalData::kept_as() const {
    return up_to_date_ ? autosave_.path() : std::nullopt;
}

}  // namespace parlour::cli
