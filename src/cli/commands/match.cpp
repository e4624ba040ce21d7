#include <atomic>
#include <mutex>
#include <ostream>

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/match_report.h"
#include "cli/commands/progress_bar.h"
#include "cli/commands/sprt.h"
#include "cli/shared_arguments.h"
#include "engines/match/match_folder.h"
#include "engines/match/openings.h"
#include "engines/match/schedule.h"
#include "store/files.h"
#include "store/system.h"

namespace parlour::cli {
namespace {

using namespace engines;

/// What a match adds to a position, whose players are the entrants. Texts are as they were typed.
struct MatchRequest {
    int games = 0;
    int jobs = 1;
    std::optional<std::string> out_folder;
    std::optional<std::string> openings_file;
    std::optional<int> opening_moves;
    std::optional<std::string> shard;
    std::optional<std::string> sequential_test;
};

Shard parse_shard(const std::optional<std::string>& text) {
    if (!text) return {};
    const auto parts = split(*text, '/');
    const int index = parse_integer(trimmed(parts.front())).value_or(0);
    const int count = parse_integer(trimmed(parts.back())).value_or(0);
    if (parts.size() == 2 && index >= 1 && index <= count) return {index - 1, count};
    throw Error(say("--shard is I/N, with I from 1 to N, not {0}", quote(*text)));
}

Record checked_start(const PositionRequest& position) {
    Record start = open_position(position);
    if (std::ssize(position.players) != start.start.seat_count) {
        throw Error(say_count(start.start.seat_count, "{1} needs {0} --seat, not {2}",
                              "{1} needs --seat {0} times, not {2}", start.game->id,
                              position.players.size()));
    }
    if (!people(start.players).empty()) {
        throw Error(say(
            "--seat human cannot play a match; use random, a level from {0} to {1} or a program",
            lowest_level, highest_level));
    }
    if (History(start).now().over()) throw Error(say("the game is already over"));
    check_engines(start);
    return start;
}

Schedule schedule_for(const PositionRequest& position, const MatchRequest& request) {
    Schedule schedule{checked_start(position)};
    if (request.openings_file)
        schedule.openings = read_openings(*request.openings_file, schedule.start);
    // Given moves may be legal only on their own board, so they keep its seed.
    schedule.keeps_board =
        position.names_file() || schedule.start.current != MoveTree::root || request.openings_file;
    schedule.chance_moves = request.opening_moves.value_or(
        schedule.keeps_board ? 0 : usual_opening_length(schedule.start));
    return schedule;
}

/// A match that is taken up again keeps its seed.
PositionRequest with_seed(PositionRequest position, const MatchRequest& request) {
    if (position.seed || position.names_file()) return position;
    if (request.shard) throw Error(say("--shard needs --seed, so that all shards play one match"));
    if (const auto earlier =
            request.out_folder ? MatchFolder::find(*request.out_folder) : std::nullopt) {
        position.seed = std::to_string(earlier->manifest().seed);
    }
    return position;
}

/// Counts the games that the folder has, and returns the others.
std::vector<int> take_up(const MatchFolder& folder, std::vector<int> numbers, Tally& tally,
                         std::ostream& err) {
    for (const int number : numbers) {
        try {
            if (const auto result = folder.result(number)) tally.add(number, *result);
        } catch (const Error& error) {
            const auto kept = keep_aside(folder.file_of(number), "damaged");
            err << error.what() << "; it is kept as " << kept.string() << ", and played again\n";
        }
    }
    const auto saved = std::erase_if(numbers, [&](int number) { return tally.has(number); });
    if (saved > 0) {
        err << english(say_count(static_cast<int>(saved), "Resuming after {0} saved game",
                                 "Resuming after {0} saved games"))
            << '\n';
    }
    return numbers;
}

/// Plays games on several threads, until all are done, the test is decided or one fails.
class Referee {
public:
    Referee(const Schedule& schedule, const std::optional<MatchFolder>& folder, Tally& tally,
            ProgressBar& bar)
        : schedule_(schedule),
          folder_(folder),
          tally_(tally),
          bar_(bar),
          stopping_(tally.decided()) {}

    void tell(std::string_view news) {
        const std::scoped_lock lock(mutex_);
        bar_.tell(news);
    }

    void play_all(const std::vector<int>& numbers, int jobs, const Services& services) {
        std::atomic<std::size_t> next = 0;
        run_on_threads(jobs, [&](int /*thread*/) {
            try {
                for (auto index = next++; index < numbers.size() && !stopping_; index = next++) {
                    play(numbers[index], services);
                }
            } catch (...) {
                stopping_ = true;
                throw;
            }
        });
    }

private:
    void play(int number, const Services& services) {
        const Record game = schedule_.play(number, services);
        if (folder_) folder_->save(number, game);
        for (const NodeId node : game.tree.path_to(game.current)) {
            const Step& step = game.tree.step(node);
            if (step.kind != Step::Kind::forfeit) continue;
            tell(fmt::format("Game {}: {} forfeits: {}", number + 1, game.players[step.seat].name,
                             step.comment));
        }
        const GameResult result = result_of(game, number);
        const std::scoped_lock lock(mutex_);
        tally_.add(number, result);
        if (tally_.decided()) stopping_ = true;
        bar_.advance([this] { return brief_text(tally_.result()); });
    }

    const Schedule& schedule_;
    const std::optional<MatchFolder>& folder_;
    std::mutex mutex_;  // Guards the two below.
    Tally& tally_;
    ProgressBar& bar_;
    std::atomic<bool> stopping_;
};

MatchResult match(PositionRequest position, const MatchRequest& request, const Budget& budget,
                  const EngineSettings& engine_settings, const Console& console) {
    const Shard shard = parse_shard(request.shard);
    if (request.shard && request.sequential_test) {
        throw Error(say("one shard cannot decide a test; give --sprt to merge"));
    }
    const Schedule schedule = schedule_for(with_seed(std::move(position), request), request);
    const Manifest manifest = manifest_of(schedule, budget, request.games);
    Tally tally(manifest.entrants, parse_test(request.sequential_test, schedule.seat_count()));

    std::vector<int> numbers = schedule.numbers(request.games, shard);
    const int total = static_cast<int>(numbers.size());
    std::optional<MatchFolder> folder;
    if (request.out_folder) {
        folder = MatchFolder::claim(*request.out_folder, manifest);
        numbers = take_up(*folder, std::move(numbers), tally, console.err);
    }

    ProgressBar bar(console, total - static_cast<int>(numbers.size()), total);
    Referee referee(schedule, folder, tally, bar);
    referee.play_all(
        numbers, request.jobs,
        {.clock = console.clock,
         .budget = budget,
         .make_engine = engine_settings.maker(std::bind_front(&Referee::tell, &referee))});
    MatchResult result = tally.result();
    result.seed = manifest.seed;
    return result;
}

}  // namespace

void declare_match(Command& command) {
    PositionRequest& position = add_position(command);
    add_seats(command, position, "Once for each seat: ").required();
    const EngineSettings& outsiders = add_engine_settings(command);
    auto& request = command.keep<MatchRequest>();
    command.number("--games", request.games, {1, engines::most_games}, "Games to play").required();
    const BudgetRequest& limits = add_budget(command);
    command.number("--jobs", request.jobs, thread_counts, "Games to play at once");
    command.text("--out", request.out_folder, "Save every game here, and resume from here")
        .shown_as("DIR");
    command.text("--openings", request.openings_file, "Begin with these lists of moves, one a line")
        .shown_as("FILE");
    command.number("--opening-moves", request.opening_moves, {0, 1000},
                   "Chance moves that begin each round");
    command.text("--shard", request.shard, "Play only part I of N; see merge").shown_as("I/N");
    add_sequential_test(command, request.sequential_test);
    command.reports([&, &console = command.console()] {
        return MatchReport{match(position, request, limits.budget(), outsiders, console)};
    });
}

}  // namespace parlour::cli
