// What a game starts from, and the coach's texts.

#include "coach/help_page.h"
#include "coach/lesson/lesson.h"
#include "coach/puzzle/recipe.h"
#include "core/text.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"
#include "games/game_asset.h"

namespace parlour::fuzz {
namespace {

void check_options(const GameModel& game, const Options& options) {
    require(game.options.resolve(parse_settings(options.text())) == options,
            "options read back the same");
    // A dealer may refuse a crowded board, and the rules a map that does not suit the options.
    const auto begun = unless_refused([&] { return Standing(new_record(game, options, 1)); });
    if (begun) check_position(game, *begun);
}

/// The subject is a game and its option that takes a file.
bool probe_map(const Input& input) {
    const auto [id, name] = cut_at(input.subject, ' ');
    const GameModel& game = find_game(id).model;
    const FileChoice& file = std::get<ChoiceOption>(game.options.find(name)->kind).file.value();
    const auto data = unless_refused([&] { return file.read(input.text); });
    if (!data) return false;
    require(file.read(*data) == *data, "a map reads back the same");
    check_options(game,
                  game.options.resolve({{std::string(name), std::string(data_prefix) + *data}}));
    return true;
}

bool probe_deal(const Input& input) {
    Record record = start_of(input.subject);
    record.start.deal = input.text;
    auto history = unless_refused([&] { return History(record); });
    if (!history) return false;
    check_position(*record.game, history->now());
    play_at_random(*history, 30);
    check_position(*record.game, history->now());
    return true;
}

/// The text is a line with a preset, and then the settings.
bool probe_options(const Input& input) {
    const GameModel& game = find_game(input.subject).model;
    const auto lines = cut_at(input.text, '\n');
    const auto settings = unless_refused([&] { return parse_settings(lines.second); });
    if (!settings) return false;
    const auto nearest =
        unless_refused([&] { return game.options.changed(game.options.resolve(), *settings); });
    require(!nearest || game.options.resolve(nearest->settings()) == *nearest,
            "the nearest options are allowed");
    const auto options =
        unless_refused([&] { return game.options.resolve(*settings, lines.first); });
    if (options) check_options(game, *options);
    return options.has_value();
}

bool probe_clock(const Input& input) {
    const auto limit = unless_refused([&] { return parse_time_limit(input.text); });
    if (!limit) return false;
    require(parse_time_limit(time_limit_text(*limit)) == *limit, "a clock reads back the same");
    std::ignore = countdown_text(limit->after_move(std::chrono::minutes(11)));
    return true;
}

bool probe_player(const Input& input) {
    const auto player = unless_refused([&] { return parse_player(input.text); });
    if (!player) return false;
    require(parse_player(player_word(*player)) == *player, "a player reads back the same");
    require(clean_name(player->name) == player->name, "a player's name is clean");
    return true;
}

/// A decimal number or a cell.
bool probe_word(const Input& input) {
    check_printable(verbatim(quote(input.text)));
    const auto number = parse_hundredths(input.text);
    require(!number || parse_hundredths(hundredths_text(*number)) == number,
            "a number reads back the same");
    const auto cell = parse_cell(input.text);
    require(!cell || parse_cell(cell_name(*cell)) == cell, "a cell reads back the same");
    return number || cell;
}

bool check_diagram(const Input& input, const coach::Diagram& diagram) {
    const GameModel& game = find_game(input.subject).model;
    const auto history = unless_refused([&] { return diagram.play(game); });
    if (history) check_position(game, history->now());
    return history.has_value();
}

bool probe_lesson(const Input& input) {
    const auto lesson = unless_refused([&] { return coach::read_lesson(input.text); });
    if (!lesson) return false;
    const coach::LessonStep& step = lesson->steps[input.text.size() % lesson->steps.size()];
    std::ignore = english(step.text);
    return check_diagram(input, step.diagram);
}

bool probe_help(const Input& input) {
    const auto parts = unless_refused([&] { return coach::read_help(input.text); });
    if (!parts) return false;
    require(coach::without_pictures(input.text).size() <= input.text.size(), "help only shrinks");
    // Prose and pictures take turns.
    return parts->size() == 1 ||
           check_diagram(input, std::get<coach::HelpPicture>(parts->at(1)).diagram);
}

bool probe_puzzle(const Input& input) {
    const auto recipe = unless_refused([&] { return coach::read_recipe(input.text); });
    if (!recipe) return false;
    const coach::Goal::Kind goal = recipe->goal.kind;
    require(coach::parse_goal(coach::goal_word(goal)) == goal, "a goal reads back the same");
    return true;
}

/// The first picture, since the prose is only passed over.
std::string_view first_picture(std::string_view help) {
    const auto start = help.find("\n```picture");
    if (start == std::string_view::npos) return help;
    constexpr std::string_view closing = "\n```\n";
    return help.substr(start, help.find(closing, start) + closing.size() - start);
}

void add_starts(Seeds& seeds, const GameModel& game) {
    for (const std::string& subject : subjects_of(game)) {
        const Start& start = start_of(subject).start;
        seeds.add("options", game.id, '\n' + start.options.text());
        if (game.deal) seeds.add("deal", subject, start.deal);
    }
    if (!game.options.presets.empty()) {
        seeds.add("options", game.id, game.options.presets.front().name);
    }
}

Seeds seeds_of_maps() {
    Seeds seeds;
    for (const Game& game : catalog()) {
        const std::string_view id = game.model.id;
        add_starts(seeds, game.model);
        seeds.add("help", id, first_picture(help_text(game.model)));
        for (const std::string probe : {"lesson", "puzzle"}) {
            const std::string_view text = game_asset(id, probe + ".txt");
            if (!text.empty()) seeds.add(probe, id, text);
        }
    }
    for (const char* map : {"134452\n563214\n345662\n412563\n", "1234/2345/3456/4562",
                            "My map\r\n1;2;3;4\r\n\r\n2;3;4;5\r\n3;4;5;6\r\n4;5;6;2\r\n"}) {
        seeds.add("map", "filler map", map);
    }
    for (const char* terrain : {"10 20.5 30 90", "Height\n10\n-20.5\n300\n", "10,20,30,40"}) {
        seeds.add("map", "tanks terrain", terrain);
    }
    for (const Asset& asset : assets()) {
        if (asset.path.starts_with("labyrinth/mazes/8-"))
            seeds.add("map", "labyrinth map", asset.text);
    }
    for (const char* clock : {"5m", "1h+300ms", "10m+5x30s"}) seeds.add("clock", "", clock);
    for (const char* player : {"human", "3", "gtp:bin/go -x"}) seeds.add("player", "", player);
    for (const char* word : {"-6,5", "ab12"}) seeds.add("word", "", word);
    return seeds;
}

}  // namespace

Target maps_target() {
    return {"maps",
            {{"map", probe_map},
             {"deal", probe_deal},
             {"options", probe_options},
             {"clock", probe_clock},
             {"player", probe_player},
             {"word", probe_word},
             {"lesson", probe_lesson},
             {"help", probe_help},
             {"puzzle", probe_puzzle}},
            seeds_of_maps,
            {"data:", "random", "gomocup:", "parlour:", "1e308", "nan", "inf", "\xef\xbb\xbf",
             "\xe2\x88\x92", "\r\n", "\t"}};
}

}  // namespace parlour::fuzz
