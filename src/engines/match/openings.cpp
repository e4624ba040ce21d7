#include "engines/match/openings.h"

#include <algorithm>

#include "core/text.h"
#include "formats/text_lines.h"
#include "games/common/user_files/plain_text.h"
#include "store/files.h"
#include "table/move_text.h"

namespace parlour::engines {
namespace {

constexpr std::size_t largest_file = 16 << 20;

/// Among many moves most are absurd, so there the lowest level picks, with all its noise.
std::string chance_move(const History& history, Seat seat, Random& random) {
    constexpr std::size_t most_to_draw_from = 30;
    const Standing& now = history.now();
    const auto legal = now.state().legal_actions(seat);
    if (!legal || legal->size() <= most_to_draw_from)
        return now.state().random_action(seat, random);
    Thinking thinking(lowest_level, random.next(), {}, [] { return Duration{}; });
    const Bot bot = history.record().game->bot;  // A copy, since a bot may remember things.
    return bot(now.observe(seat), thinking);
}

/// Commas separate moves too, except in secret turns, where a move may hold them.
std::string moves_in(std::string_view line, const Record& start) {
    std::string moves(trimmed(line.substr(0, line.find('#'))));
    const bool keeps_commas = start.game->pace == Pace::secret_turns;
    std::ranges::replace_if(
        moves, [&](char next) { return next == ';' || (next == ',' && !keeps_commas); }, ' ');
    return std::string(trimmed(moves));
}

}  // namespace

int usual_opening_length(const Record& record) {
    constexpr int longest = 4;
    constexpr int cells_for_a_move = 9;
    const Standing start(record);
    if (record.game->pace != Pace::turns || !record.start.deal.empty() ||
        start.state().keeps_secrets()) {
        return 0;
    }
    const auto rows = start.observe(spectator).sight->text_board().rows;
    return std::min(longest,
                    static_cast<int>(rows.size() * rows.front().size()) / cells_for_a_move);
}

void play_chance_opening(History& history, int length, Seed seed) {
    Random random(seed);
    for (int played = 0; played < length; ++played) {
        const Seat seat = history.now().to_move().first();
        const Step step{.seat = seat, .text = chance_move(history, seat, random)};
        Standing after = history.now();
        after.take(step);
        if (after.over()) return;
        history.take(step);
    }
}

std::vector<std::string> parse_openings(std::string_view text, const Record& start) {
    std::vector<std::string> openings;
    const std::string plain = plain_text(text);
    int number = 0;
    for (const std::string_view line : split(plain, '\n')) {
        ++number;
        std::string moves = moves_in(line, start);
        if (moves.empty()) continue;
        try {
            History history(start);
            play_moves(history, moves);
            if (history.now().over()) throw Error(say("it ends the game"));
        } catch (const Error& error) {
            throw error_at_line(number, error.message());
        }
        openings.push_back(std::move(moves));
    }
    if (openings.empty()) throw Error(say("it holds no opening"));
    return openings;
}

std::vector<std::string> read_openings(const std::string& path, const Record& start) {
    try {
        return parse_openings(read_file(path, largest_file), start);
    } catch (const Error& error) {
        throw Error(say("cannot read the openings in {0}: {1}", path, error.message()));
    }
}

}  // namespace parlour::engines
