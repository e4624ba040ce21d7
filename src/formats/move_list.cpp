#include "formats/move_list.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/text.h"
#include "formats/line_of_play.h"
#include "formats/players.h"
#include "formats/text_lines.h"
#include "games/catalog.h"
#include "table/move_text.h"

namespace parlour::move_list {
namespace {

constexpr std::size_t page_width = 80;
/// Laying mines or finding dead stones takes a search, so a list may leave only so many to us.
constexpr int most_fresh_deals = 20;
constexpr std::size_t longest_options = 1 << 18;

constexpr std::array<std::string_view, 12> keys{"game",     "preset",   "options",  "seed",
                                                "rules",    "deal",     "player 1", "player 2",
                                                "player 3", "player 4", "edit",     "dealt"};

/// A line such as `seed: 7`. The key is empty for any other line.
struct Field {
    std::string_view key;
    std::string_view value;

    /// `edit` and `dealt` stand among the moves.
    [[nodiscard]] bool is_heading() const {
        return !key.empty() && key != "edit" && key != "dealt";
    }
};

Field field_of(std::string_view line) {
    constexpr std::size_t longest_key = 12;
    const auto colon = line.substr(0, longest_key).find(':');
    if (colon == std::string_view::npos) return {};
    const auto* key = std::ranges::find(keys, lower_case(trimmed(line.substr(0, colon))));
    return key == keys.end() ? Field{} : Field{*key, trimmed(line.substr(colon + 1))};
}

struct Heading {
    const GameModel* game = nullptr;
    std::string preset;
    Settings settings;
    Start start;
    PerSeat<std::string> names;

    void read(const Field& field);
    [[nodiscard]] Record record() const;
};

void Heading::read(const Field& field) {
    const auto& [key, value] = field;
    if (key == "game") {
        game = &find_game(value).model;
        if (game->pace == Pace::real_time) throw Error(say("{0} has no turns to list", game->id));
        start.rules_version = game->rules_version;
    } else if (key == "preset") {
        preset = value;
    } else if (key == "options") {
        if (value.size() > longest_options) throw Error(say("the options are too long"));
        settings = parse_settings(value);
    } else if (key == "seed") {
        const auto seed = parse_integer<Seed>(value);
        if (!seed) throw Error(say("the seed must be a whole number, not {0}", quote(value)));
        start.seed = *seed;
    } else if (key == "rules") {
        start.rules_version = parse_integer(value).value_or(0);
        if (start.rules_version < 1 || start.rules_version > game->rules_version) {
            throw Error(say("this Parlour has no version {0} of these rules", quote(value)));
        }
    } else if (key == "deal") {
        start.deal = value;
    } else {
        names[key.back() - '1'] = clean_name(value);
    }
}

Record Heading::record() const {
    const Options options = game->options.resolve(settings, preset);
    Record record{.game = game, .start = start};
    record.start.options = options;
    record.start.seat_count = game->seat_count(options);
    if (start.deal.empty()) record.start.deal = new_record(*game, options, start.seed).start.deal;
    for (Seat seat = 0; seat < record.start.seat_count; ++seat) {
        record.players.push_back({.name = names[seat]});
    }
    return record;
}

/// Reads the lines that follow the heading.
class MoveReader {
public:
    explicit MoveReader(Record record) : line_(std::move(record)) {
        if (line_.now().over()) return;
        // Commas part the moves, but for a game whose moves have commas of their own.
        Random random(0);
        const std::string sample = line_.now().state().random_action(line_.mover(), random);
        if (sample.find(',') == std::string::npos) separators_ += ',';
    }

    void read(std::string_view text) {
        const Field field = field_of(text);
        if (field.is_heading())
            throw Error(say("{0} must come before the moves", quote(field.key)));
        if (field.key == "dealt") {
            deal_ = field.value;
        } else if (field.key == "edit") {
            add({.kind = Step::Kind::edit,
                 .seat = line_.mover(),
                 .text = std::string(field.value)});
        } else {
            read_moves(text.substr(0, text.find('#')));
        }
    }

    [[nodiscard]] Record finish() && { return std::move(line_).finish(); }

private:
    void read_moves(std::string_view text) {
        for (auto word = take_word(text, separators_); !word.empty();
             word = take_word(text, separators_)) {
            if (is_move_number(word)) continue;
            const TypedMove move = parse_typed_move(word);
            Step step = step_of_word(move.seat.value_or(line_.mover()), move.action);
            step.deal = std::exchange(deal_, "");
            add(std::move(step));
        }
    }

    void add(Step step) {
        check_line_length(++steps_);
        const bool was_dealt = !step.deal.empty();
        const bool is_dealt = !line_.add(std::move(step)).deal.empty();
        if (is_dealt && !was_dealt && ++fresh_deals_ > most_fresh_deals) {
            throw Error(say("more than {0} moves lack their dealt: line", most_fresh_deals));
        }
    }

    LineBuilder line_;
    std::string separators_ = " \t;\"";
    std::string deal_;
    std::size_t steps_ = 0;
    int fresh_deals_ = 0;
};

/// `text` begins with the line that names the game.
Record read_game(std::string_view text, int first_line) {
    TextLines lines(text, first_line);
    int line = first_line;
    try {
        Heading heading;
        while (lines.next()) {
            if (lines.text().starts_with('#')) continue;
            const Field field = field_of(lines.text());
            if (!field.is_heading()) break;
            line = lines.number();
            heading.read(field);
        }
        line = first_line;
        MoveReader reader(heading.record());
        for (; !lines.text().empty(); lines.next()) {
            line = lines.number();
            reader.read(lines.text());
        }
        return std::move(reader).finish();
    } catch (const Error& error) {
        throw error_at_line(line, error.message());
    }
}

std::string heading_text(const Record& record) {
    const Start& start = record.start;
    std::string text = fmt::format("game: {}\n", record.game->id);
    if (!start.options.settings().empty()) text += "options: " + start.options.text() + '\n';
    text += fmt::format("rules: {}\nseed: {}\n", start.rules_version, start.seed);
    if (!start.deal.empty()) text += "deal: " + start.deal + '\n';
    for (Seat seat = 0; seat < start.seat_count; ++seat) {
        const std::string name = recorded_name(record.players, seat);
        if (!name.empty()) text += fmt::format("player {}: {}\n", seat + 1, name);
    }
    return text;
}

}  // namespace

bool recognises(std::string_view text) {
    for (TextLines lines(text); lines.next();) {
        if (field_of(lines.text()).key == "game") return true;
    }
    return false;
}

Collection read(const SharedText& text) {
    Collection collection;
    std::string_view game;
    int first_line = 0;
    const auto close_game = [&] {
        const auto title = [game] {
            TextLines lines(game);
            lines.next();
            return lower_case(field_of(lines.text()).value);
        };
        collection.add(
            {title, [text, game, first_line](Purpose) { return read_game(game, first_line); }});
    };
    for (TextLines lines(*text); lines.next();) {
        const std::string_view line = lines.text();
        const Field field = field_of(line);
        if (field.key == "game") {
            if (!game.empty()) close_game();
            game = line;
            first_line = lines.number();
        } else if (!game.empty()) {
            game = {game.begin(), line.end()};
        }
        const bool has_remark = field.key.empty() && line.find('#') != std::string_view::npos;
        if (game.empty() || has_remark) collection.whole = false;
    }
    if (game.empty()) throw Error(say("a list of moves needs a first line such as game: morris"));
    close_game();
    return collection;
}

Refusal check(const Record& record) {
    if (record.game->pace != Pace::real_time) return allowed;
    return say("{0} runs in real time, so it has no list of moves", record.game->id);
}

Record read_bare(std::string_view text, Record start) {
    MoveReader reader(std::move(start));
    for (TextLines lines(text); lines.next();) reader.read(lines.text());
    return std::move(reader).finish();
}

std::string write(const Record& record) {
    std::string text = heading_text(record) + '\n';
    std::string row;
    const auto end_row = [&] {
        if (!row.empty()) text += std::exchange(row, "") + '\n';
    };
    Standing now(record);
    for (const Step* step : steps_played(record)) {
        if (step->kind == Step::Kind::edit) {
            end_row();
            text += "edit: " + step->text + '\n';
        } else {
            const bool names_seat = step->seat != now.to_move().first() || is_ending(*step);
            const std::string word =
                (names_seat ? fmt::format("{}:", step->seat + 1) : "") + word_of(*step);
            if (row.size() + word.size() >= page_width || !step->deal.empty()) end_row();
            if (!step->deal.empty()) text += "dealt: " + step->deal + '\n';
            row += (row.empty() ? "" : " ") + word;
        }
        now.retake(*step);
    }
    end_row();
    return text;
}

}  // namespace parlour::move_list
