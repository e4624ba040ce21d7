#include "store/history/wording.h"

#include <algorithm>

#include "games/catalog.h"
#include "table/commentary.h"

namespace parlour::history {
namespace {

/// Null unless the game's points mean something apart from the time.
const Ranking::Column* column_of_points(std::string_view game, std::int64_t points) {
    const GameModel* model = model_of(game);
    if (points == 0 || !model || !model->ranking || model->ranking->columns.empty()) return nullptr;
    return &model->ranking->columns.front();
}

Message points_text(std::string_view game, std::int64_t points) {
    const Ranking::Column* column = column_of_points(game, points);
    if (!column) return {};
    return say("{0} {1}", column->title, column->cell(model_of(game)->options.resolve(), points));
}

Message board_name(std::string_view game, const Level& level) {
    const auto options = board_of(game, level);
    if (!options) return verbatim(level.board);
    const OptionSchema& schema = model_of(game)->options;
    for (const Preset& preset : schema.presets) {
        if (schema.resolve({}, preset.name) == *options) return preset.label;
    }
    return schema.resolve() == *options ? say("Standard") : Message{};
}

}  // namespace

const GameModel* model_of(std::string_view game) {
    const auto found =
        std::ranges::find(catalog(), game, [](const Game& known) { return known.model.id; });
    return found == catalog().end() ? nullptr : &found->model;
}

Message game_name(std::string_view game) {
    const GameModel* model = model_of(game);
    return model ? model->name : verbatim(game);
}

std::optional<Options> board_of(std::string_view game, const Level& level) {
    const GameModel* model = model_of(game);
    if (!model || level.against != Opposition::solo) return std::nullopt;
    try {
        return model->options.resolve(parse_settings(level.board));
    } catch (const Error&) {
        return std::nullopt;  // A later Parlour has more options.
    }
}

Message level_name(std::string_view game, const Level& level) {
    switch (level.against) {
        case Opposition::solo: return board_name(game, level);
        case Opposition::random: return say("Random moves");
        case Opposition::engine: return say("Engines");
        case Opposition::remote: return say("Over the network");
        case Opposition::people: return say("Among friends");
    }
    return say("Level {0}", static_cast<int>(level.against));
}

Message opponent_text(const Entry& entry) {
    Message names;
    for (const Player& player : entry.players) {
        const bool is_oneself = player.is_person() && entry.level.against != Opposition::people;
        if (is_oneself || player.name.empty()) continue;
        names = names.empty() ? verbatim(player.name) : say("{0}, {1}", names, player.name);
    }
    return names.empty() || entry.level.computer() ? level_name(entry.game, entry.level) : names;
}

Message result_text(const Entry& entry) {
    switch (entry.result) {
        case Result::win: return say("Won##the result of one game");
        case Result::draw: return say("Drawn##the result of one game");
        case Result::loss: return say("Lost##the result of one game");
        case Result::played: break;
    }
    if (entry.players.size() > 1) return result_headline({entry.winners}, entry.players);
    const Message points = points_text(entry.game, entry.points.value_or(0));
    return points.empty() ? say("Played") : points;
}

Message mark_text(const Entry& entry) {
    if (entry.practice) return say("Practice");
    return entry.helped ? say("With help") : Message{};
}

Message best_text(std::string_view game, const Best& best) {
    const Message points = points_text(game, best.points);
    const std::string time = clock_text(best.time);
    return points.empty() ? verbatim(time) : say("{0} in {1}", points, time);
}

Message measure_text(std::string_view game, Progress::Measure measure) {
    if (measure == Progress::Measure::seconds) return say("Seconds of each run");
    if (measure == Progress::Measure::percent_won) {
        return say("Share won, over {0} games at a time", Progress::window);
    }
    const Ranking::Column* column = column_of_points(game, 1);
    return column ? column->title : say("Points");
}

std::string_view result_word(Result result) {
    switch (result) {
        case Result::win: return "win";
        case Result::draw: return "draw";
        case Result::loss: return "loss";
        case Result::played: break;
    }
    return "played";
}

}  // namespace parlour::history
