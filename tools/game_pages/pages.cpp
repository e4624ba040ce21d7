#include "game_pages/pages.h"

#include <algorithm>

#include <fmt/core.h>

#include "coach/help_page.h"
#include "coach/lesson/lesson.h"
#include "coach/puzzle/puzzle.h"
#include "desktop/learn/diagram_scene.h"
#include "game_pages/markdown.h"
#include "game_pages/option_tables.h"
#include "games/assets.h"
#include "games/groups.h"
#include "scene/svg.h"

namespace parlour::game_pages {
namespace {

constexpr const char* warning =
    "<!-- Made by tools/update-game-pages from each game's help.md and options. Edit those. "
    "-->\n\n";

/// The heights at which pictures are shown, in pixels. A wide one gets less.
constexpr int poster_height = 360;
constexpr int diagram_height = 280;
constexpr int thumbnail_height = 90;

struct Picture {
    std::string name;
    std::string description;
    scene::Scene scene;

    [[nodiscard]] std::string path() const { return "pictures/" + name + ".svg"; }

    [[nodiscard]] std::string svg() const {
        return scene::to_svg(scene, {.title = description, .art = find_asset});
    }

    /// Markdown's own pictures cannot be given a size.
    [[nodiscard]] std::string tag(int height) const {
        constexpr double widest = 1.6;
        const double shape = std::min(scene.bounds.width / scene.bounds.height, widest);
        return fmt::format(R"(<img src="{}" width="{:.0f}" alt="{}">)", path(), height * shape,
                           description);
    }
};

/// As on the game's card in the gallery.
Picture poster_of(const Game& game) {
    return {std::string(game.model.id), "A game of " + english(game.model.name),
            game.view.draw(poster_position(game), {.preferences = {.labels = false}})};
}

std::string pace_text(Pace pace) {
    if (pace == Pace::real_time) return "In real time";
    return pace == Pace::turns ? "In turns" : "Both choose in secret";
}

std::string extras_of(const GameModel& game) {
    std::vector<std::string> extras;
    const auto add = [&extras](bool has_it, const char* name, const char* section) {
        if (has_it) extras.push_back(fmt::format("[{}](../guide.md#{})", name, section));
    };
    add(game.pace != Pace::real_time, "hints", "hints");
    add(true, game.appraise ? "a review" : "a replay", "looking-back-at-a-game");
    add(!coach::lesson_text(game).empty(), "a lesson", "lessons-and-puzzles");
    add(coach::has_puzzles(game), "a daily puzzle", "lessons-and-puzzles");
    add(game.ranking.has_value(), "a top ten", "top-tens-and-history");
    return join(extras, ", ");
}

/// The help with its pictures, which go into `files`.
std::string help_of(const Game& game, const std::vector<coach::HelpPart>& help, Files& files) {
    std::string text;
    int count = 0;
    for (const coach::HelpPart& part : help) {
        const auto* figure = std::get_if<coach::HelpPicture>(&part);
        if (!figure) {
            text += std::get<std::string_view>(part);
            continue;
        }
        ++count;
        const Picture picture{fmt::format("{}-{}", game.model.id, count),
                              fmt::format("{}, diagram {}", english(game.model.name), count),
                              desktop::diagram_scene(game, figure->diagram)};
        files[picture.path()] = picture.svg();
        text += fmt::format("\n{}\n\n*{}*\n", picture.tag(diagram_height), figure->caption);
    }
    return text;
}

void add_page(const Game& game, Files& files) {
    const GameModel& model = game.model;
    const Picture poster = poster_of(game);
    files[poster.path()] = poster.svg();

    const auto help = coach::read_help(help_text(model));
    const auto diagrams = std::ranges::count_if(help, [](const coach::HelpPart& part) {
        return std::holds_alternative<coach::HelpPicture>(part);
    });
    // A help page's only diagram shows the game as a whole, and is often the poster itself.
    std::string glance = diagrams == 1 ? "" : "\n" + poster.tag(poster_height) + "\n";
    glance += table_head({"Players", "Played", "Parlour has"}) +
              table_row({seat_counts(model), pace_text(model.pace), extras_of(model)});

    std::string text = help_of(game, help, files);
    text.insert(std::min(text.find("\n## "), text.size()), glance);
    files[fmt::format("{}.md", model.id)] =
        warning + text + option_tables(model) +
        "\n[All games](README.md) · [The player's guide](../guide.md) · "
        "[Moves as text](../notation.md)\n";
}

std::string index_row(const Game& game) {
    const GameModel& model = game.model;
    const auto link = [&model](const std::string& text) {
        return fmt::format("[{}]({}.md)", text, model.id);
    };
    return table_row({link(poster_of(game).tag(thumbnail_height)), link(english(model.name)),
                      english(model.summary), seat_counts(model), code(model.id)});
}

std::string index_page() {
    std::string text = warning;
    text +=
        "# The games\n\nEach page has the rules, tips and controls that F1 shows in the app, and "
        "the game's options. The computer can take any seat. To go straight to a game, give its "
        "id: `parlour reversi`, or `./play reversi` in the checkout.\n";
    for (const Group group : groups) {
        text += "\n## " + english(group_name(group)) + "\n" +
                table_head({"Picture", "Game", "Aim", "Players", "Id"});
        for (const Game& game : catalog()) {
            if (group_of(game.model) == group) text += index_row(game);
        }
    }
    return text;
}

}  // namespace

Files all_files() {
    Files files{{"README.md", index_page()}};
    for (const Game& game : catalog()) add_page(game, files);
    return files;
}

}  // namespace parlour::game_pages
