#include <nlohmann/json.hpp>

#include "formats/sight_json.h"
#include "support/every_game.h"
#include "support/files.h"
#include "table/tutor.h"

namespace parlour::test {
namespace {

using Json = nlohmann::json;

/// What a program has that knows only the options: the same game with other chance.
History stranger_to(const Record& start) {
    for (Seed seed = start.start.seed + 1;; ++seed) {
        std::optional<Record> other;
        // A dealer may refuse a crowded board.
        std::ignore = error_of([&] { other = new_record(*start.game, start.start.options, seed); });
        if (other) return History(*other);
    }
}

/// A spectator's observations along a random game, up to its end.
std::vector<Observation> along_a_game(const Record& start, Random& random) {
    History history(start);
    std::vector<Observation> seen{history.now().observe(spectator)};
    for (const int steps : {1, 1, 2, 4, 8, 16, 32, 64, 128, 5000}) {
        play_randomly(history, steps, random);
        seen.push_back(history.now().observe(spectator));
    }
    return seen;
}

/// Changes one value somewhere in a sight, mostly to something that is nearly right.
class Vandal {
public:
    Vandal(std::vector<Json> samples, Seed seed) : samples_(std::move(samples)), random_(seed) {}

    void damage(Json& sight) {
        Json::json_pointer path;
        do {
            const Json& parent = sight.at(path);
            const int index = random_.below(static_cast<int>(parent.size()));
            path /=
                parent.is_array() ? std::to_string(index) : std::next(parent.begin(), index).key();
        } while (sight.at(path).is_structured() && !sight.at(path).empty() && random_.percent(80));

        const Json& other = samples_[random_.below(static_cast<int>(samples_.size()))];
        if (random_.percent(25) && other.contains(path)) {
            sight.at(path) = other.at(path);
        } else {
            change(sight.at(path));
        }
    }

private:
    void change(Json& value) {
        if (random_.percent(10) || value.empty()) {
            value = random_.pick(oddities_);
        } else if (value.is_number()) {
            const double shifted = value.get<double>() + random_.between(-3, 3);
            value = random_.pick(std::array{shifted, shifted, shifted * 2, 0.0, 1.0, -1.0, 1e7});
        } else if (value.is_boolean()) {
            value = !value.get<bool>();
        } else if (value.is_string()) {
            change_text(value.get_ref<std::string&>());
        } else if (value.is_array() && random_.percent(50)) {
            value.push_back(Json(value.back()));
        } else {
            value.erase(value.begin());
        }
    }

    void change_text(std::string& text) {
        constexpr std::array words{"up",     "left",     "down",    "stop",      "won",  "open",
                                   "caught", "blown_up", "wrecked", "withdrawn", "fire", "filled"};
        if (text.empty() || random_.percent(40)) {
            text = random_.pick(words);
            return;
        }
        const int length = static_cast<int>(text.size());
        const int at = random_.below(length);
        const int count = random_.percent(30) ? length - at : 1;
        text.replace(at, count, count, random_.pick(std::string_view("##..xo?*FX0128")));
    }

    const Json oddities_ = Json::parse(R"([null, true, -1, 0.5, 1e300, "", [], [0, 0], {}])");
    std::vector<Json> samples_;
    Random random_;
};

class AnySightAsData : public EveryGame {
protected:
    static bool keeps_secrets() {
        return History(sample_starts(0).front()).now().state().keeps_secrets();
    }

    /// Everything that Parlour does with an observation from outside.
    static void use(const Observation& seen, const Observation& other, Bot& bot, int level) {
        const scene::GameView& view = game().view;
        EXPECT_FALSE(seen.sight->text_board().rows.empty());
        EXPECT_FALSE(view.draw(seen, {}).backdrop.empty());
        for (const auto& [before, after] : {std::pair(seen, other), std::pair(other, seen)}) {
            if (view.animate) view.animate(before, after, {});
            if (view.hear) view.hear(before, after);
        }
        if (!seen.viewer_to_move()) return;
        Thinking thinking(level, level, {.time = Duration(5)}, creeping_clock());
        EXPECT_NE(bot(seen, thinking), "");
        if (model().tutor && model().tutor().hint) {
            EXPECT_NE(model().tutor().hint(seen, thinking).action, "");
        }
    }

    /// Gives how many of the damaged sights were accepted.
    static int try_damaged(const Record& start, int count, Random& random) {
        const History stranger = stranger_to(start);
        const State& state = stranger.now().state();
        const std::vector<Observation> real = along_a_game(start, random);
        std::vector<Json> samples;
        samples.reserve(real.size());
        for (const Observation& seen : real) samples.push_back(write_sight(state, seen));
        Vandal vandal(samples, random.next());
        Bot bot = model().bot;
        int accepted = 0;
        for (int tried = 0; tried < count; ++tried) {
            const int index = random.below(static_cast<int>(real.size()));
            Json sight = samples[index];
            for (int blows = random.between(1, 3); blows > 0; --blows) vandal.damage(sight);
            Observation seen = real[index];
            seen.viewer = random.below(start.start.seat_count);
            if (random.percent(70)) seen.to_move = {*seen.viewer};
            const std::string error =
                error_of([&] { seen.sight = read_sight(state, sight, seen.to_move); });
            EXPECT_TRUE(error.empty() || error.starts_with("sight")) << error;
            if (!error.empty()) continue;
            ++accepted;
            use(seen, random.pick(real), bot, random.between(lowest_level, highest_level));
        }
        return accepted;
    }
};

TEST_P(AnySightAsData, EveryViewersSightIsReadBackEqual) {
    if (!keeps_secrets()) return;
    Random random(1);
    for (const Record& start : sample_starts(3)) {
        const History stranger = stranger_to(start);
        History history(start);
        const auto expect_read_back = [&](Viewer viewer) {
            const Observation seen = history.now().observe(viewer);
            const std::string text = write_sight(history.now().state(), seen).dump();
            const auto read = read_sight(stranger.now().state(), Json::parse(text), seen.to_move);
            EXPECT_TRUE(read->equals(*seen.sight)) << text;
        };
        for (const int steps : {0, 1, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 5000}) {
            play_randomly(history, steps, random);
            expect_read_back(spectator);
            for (Seat seat = 0; seat < start.start.seat_count; ++seat) expect_read_back(seat);
        }
    }
}

TEST_P(AnySightAsData, ADamagedSightIsRefusedOrHarmless) {
    if (!keeps_secrets()) return;
    constexpr int tries = 100;
    Random random(2);
    const std::vector<Record> starts = sample_starts(2);
    int accepted = 0;
    for (const Record& start : starts) accepted += try_damaged(start, tries, random);
    EXPECT_GT(accepted, 10);
    EXPECT_LT(accepted, tries * std::ssize(starts) - 10);
}

TEST_P(AnySightAsData, EveryFieldIsDocumented) {
    if (!keeps_secrets()) return;
    const std::string manual = contents_of(source_folder() / "docs/observations.md");
    const Record start = sample_starts(0).front();
    Random random(3);
    for (const Observation& seen : along_a_game(start, random)) {
        const Json leaves = write_sight(History(start).now().state(), seen).flatten();
        for (const auto& leaf : leaves.items()) {
            for (Json::json_pointer path(leaf.key()); !path.empty(); path.pop_back()) {
                if (std::isdigit(path.back().front()) != 0) continue;
                ASSERT_NE(manual.find('`' + path.back() + '`'), std::string::npos) << leaf.key();
            }
        }
    }
}

/// So another program can rebuild such a game from its deal and its steps.
TEST_P(AnySightAsData, RulesThatAreTheirOwnSightNeedNoSeed) {
    if (keeps_secrets()) return;
    Random random(4);
    for (Record start : sample_starts(2)) {
        History history(start);
        ++start.start.seed;
        History reseeded(start);
        for (int steps = 0; steps < 60 && !history.now().over(); ++steps) {
            const Step step = random_step(history, random);
            history.take(step);
            reseeded.take(step);
        }
        EXPECT_TRUE(history.now().state().equals(reseeded.now().state()));
    }
}

FOR_EVERY_GAME(AnySightAsData);
FOR_EVERY_EXAMPLE(AnySightAsData);

/// The error on reading a game's first sight with one value replaced.
std::string error_with(std::string_view game, const char* path, const char* value) {
    const History history = played(game, "", "");
    Json sight = write_sight(history.now().state(), history.now().observe(0));
    sight[Json::json_pointer(path)] = Json::parse(value);
    return error_of([&] { std::ignore = read_sight(history.now().state(), sight, {0}); });
}

TEST(SightAsData, AnErrorNamesTheFieldAndWhatItShouldBe) {
    EXPECT_EQ(error_with("robot-pigs", "/pigs/1/cell/0", "8"),
              "sight.pigs[1].cell[0] should be a whole number from 0 to 7");
    EXPECT_EQ(error_with("robot-pigs", "/pigs/0/facing", R"("north")"),
              "sight.pigs[0].facing should be one of up, right, down, left");
    EXPECT_EQ(error_with("robot-pigs", "/pigs/0", "{}"), "sight.pigs[0].cell is missing");
    EXPECT_EQ(error_with("robot-pigs", "/size", "6"), "sight.size should be 8");
    EXPECT_EQ(error_with("tricky-five", "/board/2", R"("...")"),
              "sight.board[2] should be 10 of the signs .xo");
    EXPECT_EQ(error_with("minesweeper", "/board/0", R"("8#########")"),
              "sight.board should be numbers that fit the mines");
    EXPECT_EQ(error_with("snake", "/fate", R"("hit_edge")"),
              "sight should be of a game that goes on, since somebody is to move");
    EXPECT_EQ(error_with("snake", "/a_later_field", "1"), "");
}

TEST(SightAsData, SeatsCountFromOneAndCellsFromZero) {
    const History history = played("tricky-five", "size=5", "b1");
    EXPECT_EQ(write_sight(history.now().state(), history.now().observe(1)), Json::parse(R"({
        "board": [".x...", ".....", ".....", ".....", "....."],
        "mover": 2, "last_move": [1, 0], "winning_line": [],
        "penalties": [{"line": [], "erased": []}, {"line": [], "erased": []}]})"));
}

}  // namespace
}  // namespace parlour::test
