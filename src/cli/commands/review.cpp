#include "coach/review/review.h"

#include <algorithm>
#include <cmath>
#include <ostream>

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/commands/progress_bar.h"
#include "cli/shared_arguments.h"
#include "core/percent.h"
#include "core/text.h"

namespace parlour::cli {
namespace {

using coach::Review;
using coach::ReviewedMove;
using coach::Verdict;

struct ReviewReport {
    Record record;
    coach::Review review;
};

const char* word_for(Verdict verdict) {
    constexpr std::array words{"best", "good", "inaccuracy", "mistake", "blunder"};
    return words.at(static_cast<std::size_t>(verdict));
}

int percent(double share) {
    return static_cast<int>(std::lround(100 * share));
}

ReviewReport review(const PositionRequest& position, const Budget& budget, const Console& console) {
    Record record = open_position(position);
    if (auto refusal = coach::can_review(record)) throw Error(std::move(*refusal));
    // A terminal gets a bar. A file gets a line now and then, and none for a review that is quick.
    constexpr Duration between_lines{3000};
    Duration next_line = console.clock() + between_lines;
    ProgressBar bar(console, 0, 100);
    int shown = 0;
    const auto report = [&](const Review& so_far) {
        for (; shown < percent(so_far.progress); ++shown) bar.advance([] { return "reviewing"; });
        if (console.err_is_terminal || console.clock() < next_line) return;
        bar.tell(fmt::format("reviewing: {}%", shown));
        next_line = console.clock() + between_lines;
    };
    Review found =
        coach::review(record, {.budget = budget, .clock = console.clock, .report = report});
    return {std::move(record), std::move(found)};
}

std::string row_of(const ReviewedMove& move, int number, int action_width, bool has_chances) {
    std::string row =
        fmt::format("{:>4}  {:>4}  {:<{}}  {:<10}", number, move.seat + 1, move.action,
                    action_width, move.judged ? word_for(move.verdict) : "-");
    const bool is_flagged = move.verdict >= Verdict::inaccuracy;
    const std::string loss = fmt::format("{}{}%", move.exact ? "" : "~", percent(move.loss));
    row += fmt::format("  {:>5}", percent(move.loss) > 0 || is_flagged ? loss : "");
    if (has_chances) row += fmt::format("  {:>6}%", percent_of(move.after));
    if (is_flagged) row += "  " + join(move.line, " ");
    row.erase(row.find_last_not_of(' ') + 1);
    if (!move.remark.empty()) row += "\n            " + english(move.remark);
    return row + '\n';
}

std::string tally_of(const ReviewReport& report, Seat seat) {
    std::vector<std::string> counts;
    for (const Verdict verdict :
         {Verdict::best, Verdict::good, Verdict::inaccuracy, Verdict::mistake, Verdict::blunder}) {
        const auto count =
            std::ranges::count_if(report.review.moves, [&](const ReviewedMove& move) {
                return move.seat == seat && move.judged && move.verdict == verdict;
            });
        counts.push_back(fmt::format("{} {}", word_for(verdict), count));
    }
    return fmt::format("Seat {}: {}\n", seat + 1, join(counts, ", "));
}

std::string turning_point_of(const Review& review, int index) {
    const ReviewedMove& move = review.moves[index];
    std::string text =
        fmt::format("Turning point: move {}, {} instead of {}", index + 1, move.action, move.best);
    if (!review.has_chances) return text + '\n';
    return text + fmt::format("; seat 1's chances went from {}% to {}%\n", percent_of(move.before),
                              percent_of(move.after));
}

std::string as_text(const ReviewReport& report) {
    const Review& review = report.review;
    std::size_t width = std::string_view("Action").size();
    for (const ReviewedMove& move : review.moves) width = std::max(width, move.action.size());
    std::string text = fmt::format("Move  Seat  {:<{}}  Verdict      Loss{}  Better\n", "Action",
                                   width, review.has_chances ? "  Chances" : "");
    for (int number = 0; const ReviewedMove& move : review.moves) {
        text += row_of(move, ++number, static_cast<int>(width), review.has_chances);
    }
    text += review.has_chances
                ? "\nChances are seat 1's, after the move. A loss with ~ is an estimate.\n"
                : "\nA loss is a risk that was needless.\n";
    for (Seat seat = 0; seat < report.record.start.seat_count; ++seat)
        text += tally_of(report, seat);
    for (const int index : review.turning_points) text += turning_point_of(review, index);
    return text;
}

std::string as_json(const ReviewReport& report) {
    const coach::Review& review = report.review;
    const auto rounded = [](double share) { return std::round(1000 * share) / 1000; };
    const auto chances = [&](double share) {
        return review.has_chances ? Json(rounded(share)) : Json();
    };
    Json moves = Json::array();
    for (const coach::ReviewedMove& move : review.moves) {
        moves.push_back({{"action", move.action},
                         {"best", move.best},
                         {"loss", rounded(move.loss)},
                         {"verdict", word_for(move.verdict)},
                         {"seat", move.seat + 1},
                         {"judged", move.judged},
                         {"exact", move.exact},
                         {"line", move.line},
                         {"before", chances(move.before)},
                         {"after", chances(move.after)},
                         {"remark", move.remark.empty() ? Json() : Json(english(move.remark))}});
    }
    Json turning_points = Json::array();
    for (const int index : review.turning_points) turning_points.push_back(index + 1);
    const Json whole{
        {"game", report.record.game->id}, {"moves", moves}, {"turning_points", turning_points}};
    return json_line(whole);
}

}  // namespace

void declare_review(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& limits = command.keep<BudgetRequest>();
    limits.time = static_cast<int>(coach::review_time.count());
    command.number("--time", limits.time, milliseconds, "Milliseconds for the whole game");
    add_resources(command, limits);
    command.reports(
        [&, &console = command.console()] { return review(position, limits.budget(), console); });
}

}  // namespace parlour::cli
