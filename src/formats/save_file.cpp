#include "formats/save_file.h"

#include "core/text.h"
#include "formats/checksum.h"
#include "formats/game_json.h"
#include "games/catalog.h"
#include "table/history.h"

namespace parlour {
namespace {

using nlohmann::json;
using nlohmann::ordered_json;

constexpr std::string_view format_name = "parlour-save";
constexpr int format_version = 1;
constexpr const char* engine_word = "engine";

// Writing

void write_notes(ordered_json& object, const Step& step) {
    if (!step.comment.empty()) object["comment"] = step.comment;
    if (!step.properties.empty()) object["properties"] = step.properties;
}

ordered_json write_node(const MoveTree& tree, NodeId node) {
    const Step& step = tree.step(node);
    ordered_json object = ordered_json::object();
    if (tree.parent(node) != node - 1) object["after"] = tree.parent(node);
    object.update(write_step(step));
    write_notes(object, step);
    return object;
}

/// An engine's command stays out, so that no file can start a program.
ordered_json write_player(const Player& player) {
    const bool engine = player.kind == Player::Kind::engine;
    return {{"player", engine ? engine_word : player_word(player)}, {"name", player.name}};
}

ordered_json write_head(const Record& record) {
    ordered_json head{{"format", format_name},
                      {"version", format_version},
                      {"game", record.game->id},
                      {"rules", record.start.rules_version},
                      {"options", ordered_json::object()},
                      // As text, because many JSON readers round large numbers.
                      {"seed", std::to_string(record.start.seed)}};
    for (const auto& [name, value] : record.start.options.settings()) head["options"][name] = value;
    if (!record.start.deal.empty()) head["deal"] = record.start.deal;
    for (const Player& player : record.players) head["seats"].push_back(write_player(player));
    if (record.time_limit) head["clock"] = time_limit_text(*record.time_limit);
    head["helped"] = record.helped;
    head["fresh"] = record.fresh;
    head["current"] = record.current;
    head["tip"] = record.tip;
    head["ms"] = record.pending_thought.count();
    write_notes(head, record.tree.step(MoveTree::root));
    head["checksum"] = checksum(record);
    return head;
}

std::string one_line(const ordered_json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// Reading

void read_notes(const JsonReader& reader, Step& step) {
    step.comment = reader.text_or_empty("comment");
    if (!reader.has("properties")) return;
    try {
        reader.object("properties").get_to(step.properties);
    } catch (const json::type_error&) {
        reader.fail("properties", say("lists of text"));
    }
}

MoveTree read_tree(const JsonReader& save, int seat_count) {
    const json& steps = save.array("steps");
    if (steps.size() > most_steps) throw Error(say("it has more than {0} steps", most_steps));
    MoveTree tree;
    read_notes(save, tree.step(MoveTree::root));
    int actions = 0;
    for (const json& object : steps) {
        const NodeId previous = tree.size() - 1;
        const JsonReader reader(object, say("step {0}", previous + 1));
        const NodeId parent = reader.has("after") ? reader.integer("after", 0, previous) : previous;
        Step& step = tree.step(tree.add(parent, read_step(reader, seat_count)));
        read_notes(reader, step);
        if (step.kind == Step::Kind::action) actions += step.repeat;
        if (actions > most_actions) throw Error(say("it has more than {0} actions", most_actions));
    }
    return tree;
}

Start read_start(const JsonReader& save, const GameModel& game) {
    Start start{.deal = save.text_or_empty("deal"),
                .rules_version = save.integer("rules", 1, any_number)};
    if (start.rules_version > game.rules_version) {
        throw Error(say("it needs a newer Parlour, with version {0} of the rules of {1}",
                        start.rules_version, game.id));
    }
    start.options = read_options(save, game);
    start.seat_count = game.seat_count(start.options);
    start.seed = read_seed(save);
    return start;
}

Player read_player(const std::string& word) {
    return word == engine_word || parse_program(word) ? Player{.was_engine = true}
                                                      : parse_player(word);
}

Players read_players(const JsonReader& save, int seat_count) {
    const json& seats = save.array("seats");
    if (std::ssize(seats) != seat_count) save.fail("seats", say("a list of {0}", seat_count));
    Players players;
    for (const json& object : seats) {
        const JsonReader seat(object, say("seat {0}", players.size() + 1));
        players.push_back(read_player(seat.text("player")));
        players.back().name = clean_name(seat.text_or_empty("name"));
    }
    return players;
}

void check_format(const json& document) {
    if (!document.contains("format") || document["format"] != std::string(format_name)) {
        throw Error(say("it is not a Parlour save"));
    }
    const int version = JsonReader(document, say("the save")).integer("version", 1, any_number);
    if (version > format_version) {
        throw Error(
            say("it needs a newer Parlour: its format is version {0}, and this one reads {1}",
                version, format_version));
    }
}

Record read_record(const json& document, Checksum sum) {
    check_format(document);
    const JsonReader save(document, say("the save"));

    Record record{.game = &find_game(save.text("game")).model};
    record.start = read_start(save, *record.game);
    record.players = read_players(save, record.start.seat_count);
    if (save.has("clock")) set_time_limit(record, parse_time_limit(save.text("clock")));
    record.tree = read_tree(save, record.start.seat_count);
    record.current = save.integer("current", 0, record.tree.size() - 1);
    record.tip = save.integer("tip", 0, record.tree.size() - 1);
    record.pending_thought = read_thought(save);
    record.helped = save.flag("helped");
    record.fresh = save.flag("fresh");

    check_every_line(record);
    const std::string expected = checksum(record);
    if (save.text("checksum") != expected && sum == Checksum::must_match) {
        throw Error(say("it is damaged: its moves do not match its checksum"));
    }
    return record;
}

std::string title_of(const json& save) {
    std::vector<std::string> parts;
    for (const char* place : {"/game", "/seats/0/name", "/seats/1/name"}) {
        const json::json_pointer field(place);
        if (save.contains(field) && save[field].is_string()) {
            parts.push_back(clean_name(save[field].get_ref<const std::string&>()));
        }
    }
    std::erase(parts, "");
    return join(parts, ", ");
}

void check_save_size(std::string_view text) {
    if (text.size() > largest_save) {
        throw Error(say("it is larger than {0} MiB", largest_save >> 20));
    }
}

void check_limits(std::string_view text) {
    check_save_size(text);
    check_json_limits(text);
}

}  // namespace

std::string write_save(const Record& record) {
    // One field or step to a line keeps a save short, and easy to read and compare.
    std::string text = "{\n";
    const ordered_json head = write_head(record);
    for (const auto& [key, value] : head.items()) {
        text.append("\"").append(key).append("\": ").append(one_line(value)).append(",\n");
    }
    text += "\"steps\": [";
    for (NodeId node = 1; node < record.tree.size(); ++node) {
        text.append(node == 1 ? "\n" : ",\n").append(one_line(write_node(record.tree, node)));
    }
    text += "\n]}\n";
    check_limits(text);
    return text;
}

std::string joined_saves(const std::vector<std::string>& saves) {
    if (saves.size() == 1) return saves.front();
    std::string text = saves.front().substr(0, saves.front().rfind('}')) + ",\n\"more\": [\n";
    for (std::size_t index = 1; index < saves.size(); ++index) {
        text.append(index == 1 ? "" : ",").append(saves[index]);
    }
    text += "]}\n";
    check_limits(text);
    return text;
}

Record read_save(std::string_view text) {
    return read_saves(text).games.front().open(Purpose::play);
}

Collection read_saves(std::string_view text, Checksum sum) {
    check_save_size(text);
    const auto document = std::make_shared<const json>(parse_json(text));
    check_format(*document);
    Collection saves;
    const auto add = [&](const json& save) {
        saves.add({[document, &save] { return title_of(save); },
                   [document, &save, sum](Purpose) { return read_record(save, sum); }});
    };
    add(*document);
    if (const JsonReader first(*document, say("the save")); first.has("more")) {
        for (const json& save : first.array("more")) add(save);
    }
    return saves;
}

}  // namespace parlour
