#include "desktop/arguments.h"

#include <QCommandLineParser>

#include "core/text.h"
#include "core/version.h"
#include "desktop/language/language.h"

namespace parlour::desktop {
namespace {

constexpr QSize smallest_window(460, 540);
constexpr QSize largest_window(8192, 8192);

void declare(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Classic board, duel, puzzle and arcade games.\n"
        "With no position, Parlour reopens where you left off.");
    parser.addPositionalArgument("POSITION", "A game's id, or a game's file.", "[POSITION]");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"preset", "Start from one of the game's presets.", "NAME"},
        {"set", "Set an option; may be repeated.", "OPTION=VALUE"},
        {"seed", "Fix the game's chance.", "N"},
        {"moves", "Play these actions first.", "ACTIONS"},
        {"clock", "Each seat's time: 5m, 5m+3s or 10m+5x30s.", "LIMIT"},
        {"pick", "Open this game of a file that holds several.", "N"},
        {"seat", "Fill the next seat: human, random, a level from 1 to 6 or PROTOCOL:COMMAND.",
         "PLAYER"},
        {"open",
         "Open the file as the Game menu does, with any question or mistake in the window."},
        {"language", "The language of the window: en, fr, hu, pl or ru, for this run.", "CODE"},
        {"theme", "light or dark, for this run.", "THEME"},
        {"screenshot", "Save a picture of the window, and exit.", "FILE.png"},
        {"window", "The window's size.", "WxH"},
    });
}

std::vector<std::string> values(const QCommandLineParser& parser, const char* option) {
    std::vector<std::string> all;
    for (const QString& value : parser.values(option)) all.push_back(value.toStdString());
    return all;
}

std::optional<std::string> value(const QCommandLineParser& parser, const char* option) {
    return parser.isSet(option) ? std::optional(parser.value(option).toStdString()) : std::nullopt;
}

std::optional<int> read_pick(const QCommandLineParser& parser) {
    const auto text = value(parser, "pick");
    if (!text) return std::nullopt;
    const auto pick = parse_integer(trimmed(*text));
    if (pick && *pick >= 1 && *pick <= most_games) return pick;
    throw Error(
        say("--pick must be a whole number from 1 to {0}, not {1}", most_games, quote(*text)));
}

std::optional<std::string> read_name(const QCommandLineParser& parser) {
    const QStringList names = parser.positionalArguments();
    if (names.size() > 1) {
        throw Error(say("{0} is one position too many", quote(names[1].toStdString())));
    }
    return names.isEmpty() ? std::nullopt : std::optional(names[0].toStdString());
}

std::optional<PositionRequest> read_position(const QCommandLineParser& parser,
                                             const std::optional<std::string>& name) {
    if (!name) {
        for (const char* option : {"preset", "set", "seed", "moves", "clock", "pick", "seat"}) {
            if (parser.isSet(option)) throw Error(say("--{0} needs a game to be named", option));
        }
        return std::nullopt;
    }
    return PositionRequest{.source = *name,
                           .preset = value(parser, "preset").value_or(""),
                           .settings = values(parser, "set"),
                           .seed = value(parser, "seed"),
                           .moves = join(values(parser, "moves"), " "),
                           .time_limit = value(parser, "clock"),
                           .players = values(parser, "seat"),
                           .pick = read_pick(parser)};
}

scene::Theme parse_theme(const std::string& text) {
    if (lower_case(text) == "light") return scene::Theme::light;
    if (lower_case(text) == "dark") return scene::Theme::dark;
    throw Error(say("--theme must be light or dark, not {0}", quote(text)));
}

QSize parse_window(const std::string& text) {
    const std::string lower = lower_case(text);
    const auto sides = split(lower, 'x');
    const QSize size(parse_integer(sides.front()).value_or(0),
                     parse_integer(sides.back()).value_or(0));
    if (sides.size() == 2 && size == size.expandedTo(smallest_window).boundedTo(largest_window)) {
        return size;
    }
    throw Error(say("--window must be from {0}x{1} to {2}x{3}, not {4}", smallest_window.width(),
                    smallest_window.height(), largest_window.width(), largest_window.height(),
                    quote(text)));
}

std::string parse_language(const std::string& code) {
    if (find_language(code)) return code;
    throw Error(say("--language must be en, fr, hu, pl or ru, not {0}", quote(code)));
}

}  // namespace

Arguments parse_arguments(const QStringList& words) {
    QCommandLineParser parser;
    declare(parser);
    if (!parser.parse(words)) throw Error(verbatim(parser.errorText().toStdString()));
    if (parser.isSet("help")) return {.reply = parser.helpText().toStdString()};
    if (parser.isSet("version")) return {.reply = "parlour " + std::string(version()) + "\n"};

    const auto name = read_name(parser);
    // Nobody is there to answer the window of a screenshot.
    const bool in_window = parser.isSet("open") && !parser.isSet("screenshot");
    Arguments arguments{.position = read_position(parser, in_window ? std::nullopt : name),
                        .file = in_window ? name : std::nullopt,
                        .screenshot = value(parser, "screenshot")};
    if (const auto code = value(parser, "language")) arguments.language = parse_language(*code);
    if (const auto theme = value(parser, "theme")) arguments.theme = parse_theme(*theme);
    if (const auto size = value(parser, "window")) arguments.window = parse_window(*size);
    return arguments;
}

}  // namespace parlour::desktop
