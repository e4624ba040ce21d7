#include "formats/file_writer.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "formats/boards.h"
#include "formats/psq.h"
#include "formats/save_file.h"
#include "formats/sgf/values.h"
#include "table/history.h"

namespace parlour {
namespace {

/// Properties that only repeat the options, players and steps, or tell of the file itself.
bool is_implied(const std::string& name) {
    constexpr std::array<std::string_view, 16> names{"AB",
                                                     "AE",
                                                     "AP",
                                                     "AW",
                                                     "CA",
                                                     "FF",
                                                     "GM",
                                                     "HA",
                                                     "KM",
                                                     "PB",
                                                     "PL",
                                                     "PW",
                                                     "ST",
                                                     "SZ",
                                                     psq::kept_lines,
                                                     sgf::own_options};
    return std::ranges::count(names, name) > 0;
}

/// How much a record holds of what a format may lose.
struct Contents {
    int moves = 0;
    int other_steps = 0;  // Off the line that leads to the current position.
    bool over = false;
    int comments = 0;
    int properties = 0;
};

Contents contents_of(const Record& record) {
    Contents contents{.over = History(record).now().over()};
    const auto line = record.tree.path_to(record.current);
    contents.other_steps = record.tree.size() - 1 - static_cast<int>(line.size());
    for (const NodeId node : line) {
        const Step& step = record.tree.step(node);
        if (step.kind == Step::Kind::action && step.text != pass_action) ++contents.moves;
    }
    for (NodeId node = 0; node < record.tree.size(); ++node) {
        const Step& step = record.tree.step(node);
        if (!step.comment.empty()) ++contents.comments;
        for (const auto& [name, values] : step.properties) {
            const bool is_told = name == "RE" ? contents.over : name == "RU" || is_implied(name);
            if (!is_told) ++contents.properties;
        }
    }
    return contents;
}

/// SGF keeps these in a private property, so other programs would take the game for the usual one.
bool has_house_rule(const Record& record) {
    const Options& options = record.start.options;
    if (board_game_of(record) == BoardGame::gomoku) return options.flag("wrap");
    return board_game_of(record) == BoardGame::go && options.word("captured-points") != "open";
}

}  // namespace

void FileWriter::add(const Record& record) {
    if (Refusal refusal = format_.check(record)) throw Error(std::move(*refusal));
    const auto text = std::make_shared<const std::string>(format_.write(record));
    size_ += text->size();
    if (format_.read && size_ > largest_record_file) {
        throw Error(say("it would be larger than {0} MiB", largest_record_file >> 20));
    }
    games_.push_back(*text);
    if (format_.keeps == Format::Keeps::one_line) {
        compare(record, format_.read(text).games.front().open(Purpose::copy));
    } else if (format_.extension == ".sgf" && has_house_rule(record)) {
        lost_.insert(Part::rules);
    }
}

/// Reading the file back shows what it lacks, with no list of losses to keep for each format.
void FileWriter::compare(const Record& before, const Record& after) {
    const Contents had = contents_of(before);
    const Contents has = contents_of(after);
    if (has.moves < had.moves) lost_.insert(Part::moves);
    if (has.other_steps < had.other_steps) lost_.insert(Part::variations);
    if (had.over && !has.over) lost_.insert(Part::ending);
    if (has.comments < had.comments) lost_.insert(Part::comments);
    if (has.properties < had.properties) lost_.insert(Part::properties);
    for (Seat seat = 0; seat < before.start.seat_count; ++seat) {
        if (!before.players[seat].name.empty() && after.players[seat].name.empty()) {
            lost_.insert(Part::names);
        }
    }
}

std::string FileWriter::text() const {
    return format_.extension == save_extension ? joined_saves(games_) : join(games_, "");
}

Message FileWriter::loss() const {
    if (lost_.contains(Part::rules)) {
        return say("SGF has no word for this game's house rule, so only Parlour will apply it");
    }
    const std::array<Message, 7> names{say("the other games"),
                                       say("the moves"),
                                       say("the variations and undone moves"),
                                       say("the result"),
                                       say("the comments"),
                                       say("the players' names"),
                                       say("the game info and markup")};
    Message list;
    for (const Part part : lost_) {
        const Message& name = names[static_cast<int>(part)];
        list = list.empty() ? name : say("{0}, {1}", list, name);
    }
    return list.empty() ? list : say("this format leaves out {0}", list);
}

}  // namespace parlour
