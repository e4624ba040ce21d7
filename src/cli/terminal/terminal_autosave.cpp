#include "cli/terminal/terminal_autosave.h"

#include <ostream>

#include "formats/save_file.h"
#include "store/files.h"
#include "table/history.h"

namespace parlour::cli {
namespace {

namespace fs = std::filesystem;

/// Throws Error if the file is damaged.
std::optional<Record> read_unfinished(const fs::path& path) {
    Record record = read_save(read_file(path, largest_save));
    if (!is_under_way(record)) return std::nullopt;
    return record;
}

}  // namespace

TerminalAutosave::TerminalAutosave(const GameModel& game, const Console& console)
    : console_(console),
      path_(console.data_folder / "terminal" / std::string(game.id).append(save_extension)) {}

std::optional<Record> TerminalAutosave::unfinished_game() const {
    try {
        return read_unfinished(path_);
    } catch (const Error&) {
        return std::nullopt;  // keep() reports a damaged file when it moves it aside.
    }
}

std::optional<std::string> TerminalAutosave::text_in_file() const {
    try {
        return read_file(path_, largest_save);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void TerminalAutosave::adopt() {
    own_text_ = text_in_file();
}

void TerminalAutosave::keep(const Record& record) {
    up_to_date_ = false;
    try {
        // Looking every time also protects a game being played in another terminal.
        if (!own_text_ || text_in_file() != own_text_) rescue_other_game();
        std::string text = write_save(record);
        write_file_and_folder(path_, text);
        own_text_ = std::move(text);
        up_to_date_ = true;
    } catch (const Error& error) {
        if (warned_) return;
        warned_ = true;
        console_.err << "Warning: cannot autosave to " << path_.string() << ": " << error.what()
                     << ". To keep this game, type save FILE.\n";
    }
}

void TerminalAutosave::rescue_other_game() const {
    std::error_code error;
    if (!fs::exists(path_, error)) return;
    try {
        if (!read_unfinished(path_)) return;
    } catch (const Error& damage) {
        const fs::path aside = keep_aside(path_, "damaged");
        console_.err << "Warning: the last autosave cannot be opened (" << damage.what()
                     << "). It is kept as " << aside.string() << '\n';
        return;
    }
    const fs::path previous = keep_aside(path_, "previous");
    console_.out << "Your earlier unfinished game is kept as " << previous.string() << '\n';
}

}  // namespace parlour::cli
