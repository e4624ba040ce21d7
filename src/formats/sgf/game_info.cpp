#include "formats/sgf/game_info.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/text.h"
#include "core/version.h"
#include "formats/players.h"
#include "table/standing.h"

namespace parlour::sgf {
namespace {

struct GameType {
    BoardGame game;
    std::string_view number;
    int usual_side;
};
constexpr std::array<GameType, 3> game_types{
    {{BoardGame::go, "1", 19}, {BoardGame::reversi, "2", 8}, {BoardGame::gomoku, "4", 15}}};

constexpr std::array<std::pair<Step::Kind, char>, 3> loss_letters{
    {{Step::Kind::resignation, 'R'}, {Step::Kind::timeout, 'T'}, {Step::Kind::forfeit, 'F'}}};
constexpr std::array<const char*, 2> name_properties{"PB", "PW"};
constexpr int hundred = 100;

// Reading

bool is_from_fox(const Properties& info) {
    const auto programs = info.find("AP");
    return programs != info.end() && std::ranges::count(programs->second, "foxwq") > 0;
}

/// In hundredths. Empty if KM is there, but is no komi.
std::optional<int> komi_in(const Properties& info) {
    constexpr int most_komi = 361 * hundred;
    std::string_view text = value_of(info, "KM");
    if (text.empty()) return 0;
    if (text.starts_with('+')) text.remove_prefix(1);
    auto komi = parse_hundredths(text);
    // Fox counts hundredths: of points, as in 650, or of Chinese stones worth two, as in 375.
    constexpr int least_of_fox = 50 * hundred;
    if (komi && *komi >= least_of_fox && (is_from_fox(info) || *komi > most_komi)) {
        const int written = *komi / hundred;
        komi = written > 2 * hundred && written < 4 * hundred + 1 ? 2 * written : written;
    }
    return komi && *komi >= -most_komi && *komi <= most_komi ? komi : std::nullopt;
}

bool counts_area(const Properties& info) {
    const std::string rules = lower_case(value_of(info, "RU"));
    constexpr std::array names{"chin", "cn", "aga", "goe", "ing", "nz", "new zealand", "tromp"};
    return std::ranges::any_of(names, [&](const char* name) { return rules.starts_with(name); });
}

Settings standard_settings(const Properties& info, const BoardKind& board) {
    Settings settings{{"size", std::to_string(board.side)}};
    if (board.game == BoardGame::go) {
        settings.push_back({"komi", hundredths_text(komi_in(info).value_or(0))});
        settings.push_back({"scoring", counts_area(info) ? "area" : "territory"});
        settings.push_back({"ko", counts_area(info) ? "superko" : "simple"});
    }
    const auto five = five_named(value_of(info, "RU"));
    if (board.game == BoardGame::gomoku && five) settings.push_back({"five", *five});
    return settings;
}

// Writing

void write_go_rules(const Options& options, bool is_new, Properties& root) {
    const int komi = options.hundredths("komi");
    const std::string_view old = value_of(root, "KM");
    const bool reads_alike = parse_hundredths(old) == komi && old.find(',') == std::string::npos;
    // A KM that is no number stays as it was.
    if (is_new || (!old.empty() && !reads_alike && komi_in(root))) {
        root["KM"] = {hundredths_text(komi)};
    }
    if (is_new) root["RU"] = {options.word("scoring") == "area" ? "Chinese" : "Japanese"};
    if (options.integer("handicap") > 0) root["HA"] = {options.word("handicap")};
}

void write_rules(const Record& record, bool is_new, Properties& root) {
    const Options& options = record.start.options;
    const BoardKind board = board_of(record);
    if (board.game == BoardGame::go) write_go_rules(options, is_new, root);
    if (board.game == BoardGame::gomoku && is_new) {
        root["RU"] = {std::string(name_of_five(options.word("five")))};
    }

    const Options said = record.game->options.resolve(standard_settings(root, board));
    std::vector<std::string> unsaid;
    for (const auto& [name, value] : options.settings()) {
        if (name != "handicap" && said.word(name) != value) {
            unsaid.push_back(fmt::format("{}={}", name, value));
        }
    }
    root.erase(own_options);
    if (!unsaid.empty()) root[own_options] = {join(unsaid, " ")};
}

void write_clock(const TimeLimit& limit, Properties& root) {
    const auto seconds = [](Duration time) {
        return hundredths_text(static_cast<int>(time.count() / 10));
    };
    root["TM"] = {seconds(limit.main)};
    if (limit.increment > Duration{}) root["OT"] = {seconds(limit.increment) + " fischer"};
    if (limit.periods > 0) {
        root["OT"] = {fmt::format("{}x{} byo-yomi", limit.periods, seconds(limit.period))};
    }
}

/// Empty while the game goes on.
std::string result_at(const Record& record, NodeId last) {
    Standing now(record);
    std::optional<char> loss;
    for (const NodeId node : record.tree.path_to(last)) {
        const Step& step = record.tree.step(node);
        now.retake(step);
        for (const auto& [kind, letter] : loss_letters) {
            if (step.kind == kind) loss = letter;
        }
    }
    const Observation seen = now.observe(spectator);
    if (!seen.outcome) return "";
    if (seen.outcome->winners.empty()) return "0";
    const std::string winner = seen.outcome->winners.contains(0) ? "B+" : "W+";
    if (loss) return winner + *loss;
    const auto margin = std::lround(std::abs(seen.scores[0] - seen.scores[1]) * hundred);
    return winner + (margin > 0 ? hundredths_text(static_cast<int>(margin)) : "");
}

}  // namespace

BoardKind board_in(const Properties& root) {
    const std::string_view number = value_of(root, "GM");
    const auto* type =
        std::ranges::find(game_types, number.empty() ? "1" : number, &GameType::number);
    if (type == game_types.end()) {
        throw Error(say("its GM is {0}, and Parlour reads go (1), Othello (2) and gomoku (4)",
                        quote(number)));
    }
    const std::string_view size = value_of(root, "SZ");
    if (size.empty()) return {type->game, type->usual_side};
    const auto colon = size.find(':');
    const auto width = parse_integer(trimmed(size.substr(0, colon)));
    const auto height = parse_integer(trimmed(size.substr(colon + 1)));
    if (!width || !height) throw Error(say("its SZ, {0}, is no size", quote(size)));
    if (width != height) {
        throw Error(say("the board is {0}×{1}, and Parlour's are square", *width, *height));
    }
    return {type->game, *width};
}

Settings settings_in(const Properties& info, const BoardKind& board) {
    constexpr std::size_t longest_options = 1000;
    Settings settings = standard_settings(info, board);
    for (Setting& own : parse_settings(value_of(info, own_options).substr(0, longest_options))) {
        if (own.name != "size") settings.push_back(std::move(own));
    }
    return settings;
}

std::optional<Step> ending_in(const Properties& info) {
    const std::string result = upper_case(value_of(info, "RE"));
    if (result == "0" || result == "DRAW" || result == "JIGO") {
        return Step{.kind = Step::Kind::agreed_draw};
    }
    if (!result.starts_with("B+") && !result.starts_with("W+")) return std::nullopt;
    for (const auto& [kind, letter] : loss_letters) {
        if (result[2] == letter) return Step{.kind = kind, .seat = result[0] == 'B' ? 1 : 0};
    }
    return std::nullopt;
}

std::string title_in(const Properties& root) {
    constexpr int longest_part = 60;
    const auto part = [&](const char* name) {
        return printable(simple_text_of(root, name), longest_part);
    };
    const bool has_names = !part("PB").empty() || !part("PW").empty();
    std::vector<std::string> parts{has_names ? part("PB") + " – " + part("PW") : "", part("GN"),
                                   part("DT"), part("RE")};
    std::erase(parts, "");
    return join(parts, ", ");
}

Properties root_properties(const Record& record, NodeId last) {
    Properties root = record.tree.step(MoveTree::root).properties;
    const bool is_new = !root.contains("GM");
    const BoardKind board = board_of(record);
    root["FF"] = {"4"};
    root["GM"] = {std::string(std::ranges::find(game_types, board.game, &GameType::game)->number)};
    root["CA"] = {"UTF-8"};
    root["SZ"] = {std::to_string(board.side)};
    if (is_new) root["AP"] = {fmt::format("Parlour:{}", version())};
    write_rules(record, is_new, root);
    if (record.time_limit) write_clock(*record.time_limit, root);

    // What the file said stands, wherever on the main line it said it.
    Properties said = root;
    for (const NodeId node : record.tree.path_to(last)) {
        const Properties& later = record.tree.step(node).properties;
        for (const char* name : {"PB", "PW", "RE"}) {
            if (const auto found = later.find(name); found != later.end()) said.insert(*found);
        }
    }
    for (const Seat seat : {0, 1}) {
        const std::string name = recorded_name(record.players, seat);
        if (!name.empty() && name != clean_name(simple_text_of(said, name_properties[seat]))) {
            root[name_properties[seat]] = {escaped(name)};
        }
    }
    if (!states_result(said)) {
        if (const std::string result = result_at(record, last); !result.empty())
            root["RE"] = {result};
    }
    return root;
}

bool states_result(const Properties& info) {
    return !value_of(info, "RE").empty() && value_of(info, "RE") != "?";
}

}  // namespace parlour::sgf
