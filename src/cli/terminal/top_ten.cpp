#include "cli/terminal/top_ten.h"

#include <ostream>

#include <fmt/core.h>

#include "cli/terminal/dialogue.h"

namespace parlour::cli {
namespace {

constexpr std::string_view no_name = "-";

/// Empty if the person would rather give none.
std::string ask_name(const Console& console, const std::string& suggestion) {
    const std::string prompt =
        suggestion.empty()
            ? "Your name (Enter for none): "
            : fmt::format("Your name (Enter for {}, {} for none): ", suggestion, no_name);
    const auto answer = ask(console, "You are in the top ten! " + prompt);
    if (!answer || *answer == no_name) return "";
    return answer->empty() ? suggestion : *answer;
}

/// The name comes last, because its width on a terminal is not known.
std::string list_text(const Ranking& ranking, const std::vector<Score>& scores,
                      std::optional<ScoreId> newest) {
    std::string text = fmt::format("\nTop ten{:>9}", "Seconds");
    for (const Ranking::Column& column : ranking.columns) {
        text += fmt::format("{:>10}", english(column.title));
    }
    text += fmt::format("  {:<10}  Name\n", "Date");
    int place = 0;
    for (const Score& score : scores) {
        text += fmt::format("{:>2}{:>4}.{:>9}", score.id == newest ? "*" : "", ++place,
                            score_time_text(score.time));
        for (const Ranking::Column& column : ranking.columns) {
            text += fmt::format("{:>10}", english(column.cell(score.options, score.points)));
        }
        text += fmt::format("  {:<10}  {}\n", score.date,
                            score.name.empty() ? std::string(no_name) : clean_name(score.name));
    }
    return text;
}

}  // namespace

void show_rank(const Table& table, FinishedGames& finished, const Console& console) {
    if (!table.merit() || !finished.are_scores_complete()) return;
    const TopTens top_tens(console.data_folder);
    try {
        const auto score = finished.score_of(table.record());
        const auto id = score ? std::optional(score->id) : std::nullopt;
        if (id) top_tens.set_name(*id, ask_name(console, clean_name(top_tens.last_name())));
        console.out << list_text(*table.game().ranking,
                                 top_tens.best(table.game(), table.options()), id);
    } catch (const Error& error) {
        console.err << "Warning: the top ten is not up to date: " << error.what() << '\n';
    }
}

}  // namespace parlour::cli
