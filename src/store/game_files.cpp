#include "store/game_files.h"

#include "core/text.h"
#include "formats/file_writer.h"
#include "store/files.h"

namespace parlour {
namespace {

namespace fs = std::filesystem;

template <class Work>
auto opening(const fs::path& path, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(say("cannot open {0}: {1}", path.string(), error.message()));
    }
}

template <class Work>
auto saving_as(const fs::path& path, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(say("cannot save {0}: {1}", path.string(), error.message()));
    }
}

Collection read_collection(const fs::path& path) {
    return read_games(read_file(path, largest_record_file), path.extension().string());
}

int count_of(const Collection& file) {
    return static_cast<int>(file.games.size());
}

const Collection::Entry& picked(const Collection& file, int pick, const fs::path& path) {
    if (pick >= 1 && pick <= count_of(file)) return file.games[pick - 1];
    throw Error(say_count(count_of(file), "{1} has {0} game, so there is no game {2}",
                          "{1} has {0} games, so there is no game {2}", path.string(), pick));
}

Error unknown_extension() {
    std::vector<std::string> known;
    for (const Format& format : formats()) known.emplace_back(format.extension);
    return Error(
        say("its name must end in one of {0}; PNG is in the app's Game menu", join(known, ", ")));
}

/// Throws Error unless the file at `path` may give way to `games` games.
void check_replacing(const fs::path& path, int games, bool loses, const fs::path& original) {
    Collection old;
    try {
        old = read_collection(path);
    } catch (const Error&) {
        return;  // It is no record, or is not there.
    }
    if (count_of(old) > games) {
        throw Error(
            say("it holds {0} games, which would be lost; choose another name", count_of(old)));
    }
    std::error_code ignored;
    if ((loses || !old.whole || !old.certain) && fs::equivalent(path, original, ignored)) {
        throw Error(say("it is the original, and would hold less than now; choose another name"));
    }
}

bool write_games(const FileWriter& writer, int games, const fs::path& path, const Saving& saving) {
    const std::string text = writer.text();
    const Message loss = writer.loss();
    check_replacing(path, games, !loss.empty(), saving.original);
    if (!loss.empty() && !saving.accepts) throw Error(loss);
    if (!loss.empty() && !saving.accepts(loss)) return false;
    write_file(path, text);
    return true;
}

}  // namespace

Collection open_games(const fs::path& path) {
    Collection file = opening(path, [&] { return read_collection(path); });
    const auto name = std::make_shared<const fs::path>(path);
    for (Collection::Entry& game : file.games) {
        game.open = [name, open = std::move(game.open)](Purpose purpose) {
            Record record = opening(*name, [&] { return open(purpose); });
            record.fresh = false;
            return record;
        };
    }
    return file;
}

Record open_game(const fs::path& path, std::optional<int> pick, const Tell& tell) {
    const Collection file = open_games(path);
    Record record = picked(file, pick.value_or(1), path).open(Purpose::play);
    if (tell && !doubt_about(file).empty()) tell(doubt_about(file));
    if (tell && !pick && count_of(file) > 1) {
        tell(say("{0} has {1} games, and this is the first; --pick N takes another", path.string(),
                 count_of(file)));
    }
    return record;
}

Message doubt_about(const Collection& games) {
    if (games.certain) return {};
    return say("the file's character set is unclear, so names and comments may be wrong");
}

bool save_game(const Record& record, const fs::path& path, const Saving& saving) {
    return saving_as(path, [&] {
        const std::string extension = lower_case(path.extension().string());
        if (extension == ".png") throw unknown_extension();
        const Format* format = format_for(extension, record);
        FileWriter writer(format ? *format : formats().front());
        writer.add(record);
        return write_games(writer, 1, path, saving);
    });
}

void save_picture(std::string_view bytes, const fs::path& path) {
    saving_as(path, [&] { write_file(path, bytes); });
}

Conversion convert_games(const fs::path& from, const fs::path& to, std::optional<int> pick,
                         const Tell& tell) {
    const Collection file = open_games(from);
    const bool takes_many = !pick && count_of(file) > 1;
    const Purpose purpose = takes_many ? Purpose::copy : Purpose::play;
    const Record first = picked(file, pick.value_or(1), from).open(purpose);
    const Format* format = saving_as(to, [&] {
        if (const Format* found = format_for(to.extension().string(), first)) return found;
        throw unknown_extension();
    });

    FileWriter writer(*format);
    saving_as(to, [&] { writer.add(first); });
    int written = 1;
    for (; takes_many && format->holds_many && written < count_of(file); ++written) {
        const Record record = file.games[written].open(purpose);
        try {
            writer.add(record);
        } catch (const Error& error) {
            throw Error(
                say("cannot save game {0} in {1}: {2}", written + 1, to.string(), error.message()));
        }
    }
    if (takes_many && !format->holds_many) writer.leave_out_games();

    if (!doubt_about(file).empty()) tell(doubt_about(file));
    if (!file.whole) tell(say("text that belongs to no game is left out"));
    const auto accept = [&](const Message& loss) {
        tell(loss);
        return true;
    };
    saving_as(to, [&] { return write_games(writer, written, to, {from, accept}); });
    return {count_of(file), written};
}

}  // namespace parlour
