#include <algorithm>

#include "core/text.h"
#include "formats/charset.h"
#include "formats/sgf/game_info.h"
#include "formats/sgf/node_reader.h"
#include "formats/sgf/sgf.h"
#include "table/history.h"

namespace parlour::sgf {
namespace {

// Character sets

struct Declaration {
    std::size_t at = std::string_view::npos;
    std::string_view charset;
};

/// The next CA, found in the raw bytes, since they cannot be parsed until it is known.
Declaration next_declaration(std::string_view bytes, std::size_t from) {
    constexpr std::string_view opening = "CA[";
    constexpr std::size_t longest_charset = 40;
    constexpr std::string_view name_signs =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.: ";
    for (auto at = bytes.find(opening, from); at != std::string_view::npos;
         at = bytes.find(opening, at + 1)) {
        const std::string_view value = bytes.substr(at + opening.size(), longest_charset);
        const auto end = value.find_first_not_of(name_signs);
        if (end != std::string_view::npos && value[end] == ']')
            return {at, trimmed(value.substr(0, end))};
    }
    return {};
}

/// A collection that was joined from several files may change its set from game to game.
Decoded decode(std::string_view bytes) {
    if (shows_encoding(bytes)) return decode_text(bytes);
    constexpr int most_changes = 1000;
    Decoded all;
    std::size_t start = 0;
    Declaration current = next_declaration(bytes, 0);
    const auto decode_until = [&](std::size_t end) {
        Decoded part = decode_sgf_text(bytes.substr(start, end - start), current.charset);
        all.text = start == 0 ? std::move(part.text) : std::move(all.text) + part.text;
        all.certain = all.certain && part.certain;
        start = end;
    };
    for (int changes = 0; current.at != std::string_view::npos && changes < most_changes;) {
        const Declaration next = next_declaration(bytes, current.at + 1);
        if (next.at == std::string_view::npos) break;
        const auto opening = bytes.substr(current.at, next.at - current.at).rfind('(');
        if (next.charset != current.charset && opening != std::string_view::npos) {
            decode_until(current.at + opening);
            current.charset = next.charset;
            ++changes;
        }
        current.at = next.at;
    }
    decode_until(bytes.size());
    return all;
}

// From nodes to a record

/// Game info may stand in any node of the main line.
Properties info_of(const Tree& tree) {
    Properties info;
    for (int node = 0; node < std::ssize(tree) && tree[node].parent == node - 1; ++node) {
        for (const char* name : {"AP", "KM", "PB", "PW", "RE", "RU", own_options}) {
            const auto found = tree[node].properties.find(name);
            if (found != tree[node].properties.end()) info.insert(*found);
        }
    }
    return info;
}

/// Takes HA for the game's option only if the root's stones stand where that puts them.
Record with_fixed_handicap(Record plain, Settings settings, const Properties& root) {
    const auto stones = root.find("AB");
    const auto count = parse_integer(value_of(root, "HA"));
    if (stones == root.end() || !count || *count != std::ssize(stones->second)) return plain;
    try {
        settings.push_back({"handicap", std::to_string(*count)});
        Record fixed = record_to_fill(plain.game->id, settings);
        auto rows = Standing(fixed).observe(spectator).sight->text_board().rows;
        for (const std::string& value : stones->second) {
            const Cell point = rectangle_of(value, board_of(plain)).first;
            if (std::exchange(rows[point.y][point.x], '.') != 'x') return plain;
        }
        return fixed;
    } catch (const Error&) {
        return plain;  // There is no fixed handicap of that size.
    }
}

/// Gives a node's remarks to its last step, without the properties that its steps now say.
void annotate(Step& step, Properties properties, bool is_root) {
    // A pass that the rules do not know is no action, so it stays a property.
    if (is_root || step.kind == Step::Kind::action) {
        properties.erase("B");
        properties.erase("W");
    }
    for (const char* name : {own_step, own_deal, own_place}) properties.erase(name);
    if (const auto comments = properties.find("C"); comments != properties.end()) {
        for (const std::string& value : comments->second) {
            step.comment += (step.comment.empty() ? "" : "\n\n") + text_of(value);
        }
        if (!step.comment.empty()) properties.erase(comments);
    }
    step.properties = std::move(properties);
}

/// SGF wants set-up and a move in separate nodes, so each goes to its own step.
void hand_over_setup(Properties& properties, Step& edit) {
    for (const char* name : {"AB", "AW", "AE"}) {
        edit.properties.insert(properties.extract(name));
    }
}

NodeId end_of_line(const MoveTree& tree, NodeId node) {
    while (!tree.children(node).empty()) node = tree.children(node).front();
    return node;
}

/// A record as read, and the step where the file says that it stands.
struct Replayed {
    Record record;
    std::optional<NodeId> place;
};

Replayed replay(const Tree& tree, Record record, Purpose purpose) {
    auto steps = NodeReader(tree, board_of(record), purpose).read(record);
    std::optional<NodeId> place;
    std::vector<NodeId> last_steps(tree.size());
    for (std::size_t node = 0; node < tree.size(); ++node) {
        Properties properties = tree[node].properties;
        auto& own = steps[node];
        if (node > 0 && own.size() > 1 && own[0].kind == Step::Kind::edit && !own[0].automatic) {
            hand_over_setup(properties, own[0]);
        }
        NodeId last = node == 0 ? MoveTree::root : last_steps[tree[node].parent];
        for (Step& step : own) last = record.tree.add(last, std::move(step));
        own = {};
        if (properties.contains(own_place)) place = last;
        annotate(record.tree.step(node == 0 ? MoveTree::root : last), std::move(properties),
                 node == 0);
        last_steps[node] = last;
    }
    record.tip = record.current = end_of_line(record.tree, MoveTree::root);
    return {std::move(record), place};
}

Replayed replay_by_its_rules(const Tree& tree, const Properties& info, Purpose purpose) {
    const BoardKind board = board_in(tree.front().properties);
    Settings settings = settings_in(info, board);
    if (board.game != BoardGame::gomoku) {
        Record start = record_to_fill(id_of(board.game), settings);
        if (board.game == BoardGame::go) {
            start = with_fixed_handicap(std::move(start), settings, tree.front().properties);
        }
        return replay(tree, std::move(start), purpose);
    }
    std::optional<std::string> stated;
    for (const auto& [name, value] : settings) {
        if (name == "five") stated = value;
    }
    std::optional<NodeId> place;
    Record record = with_likely_five(stated, board.side, [&](std::string_view five) {
        settings.push_back({"five", std::string(five)});
        Replayed replayed = replay(tree, record_to_fill(id_of(board.game), settings), purpose);
        place = replayed.place;
        return std::move(replayed.record);
    });
    return {std::move(record), place};
}

Record read_game(const GameText& text, Purpose purpose) {
    const Tree tree = parse_game(text);
    const Properties info = info_of(tree);
    auto [record, place] = replay_by_its_rules(tree, info, purpose);
    record.players[0].name = clean_name(simple_text_of(info, "PB"));
    record.players[1].name = clean_name(simple_text_of(info, "PW"));
    // GM marks a record as one that came from SGF, whose own game info stands.
    record.tree.step(MoveTree::root).properties.try_emplace("GM", std::vector<std::string>{"1"});

    if (auto ending = ending_in(info); ending && !History(record).now().over()) {
        record.tree.add(record.current, std::move(*ending));
    }
    record.tip = end_of_line(record.tree, place.value_or(MoveTree::root));
    record.current = place.value_or(record.tip);
    return std::move(record);
}

}  // namespace

bool recognises(std::string_view text) {
    return find_game_start(text) != std::string_view::npos;
}

Collection read(std::string_view bytes) {
    Decoded decoded = decode(bytes);
    const auto text = std::make_shared<const std::string>(std::move(decoded.text));
    const GameTexts found = split_games(*text);
    Collection collection{.whole = !found.has_other_text, .certain = decoded.certain};
    for (const GameText& game : found.games) {
        collection.add({[text, game] { return title_in(parse_game(game, 1).front().properties); },
                        [text, game](Purpose purpose) { return read_game(game, purpose); }});
    }
    return collection;
}

}  // namespace parlour::sgf
