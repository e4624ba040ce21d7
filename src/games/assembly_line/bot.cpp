#include "games/assembly_line/bot.h"

#include <cmath>

#include "games/assembly_line/rules.h"
#include "search/habits.h"
#include "search/matrix_game.h"

namespace parlour::assembly_line {
namespace {

struct Skill {
    int rounds;       ///< How many it looks ahead beyond this one.
    int rut_percent;  ///< How often it just picks the same again, which a watchful person can use.
    double wariness;  ///< How much it heeds the opponent's habits, from 0 to 1.
};

constexpr std::array<Skill, highest_level> skills{
    {{0, 70, 0.5}, {0, 55, 0.8}, {1, 42, 1}, {1, 30, 1}, {2, 18, 1}, {3, 0, 1}}};

constexpr int iterations_ahead = 40;
constexpr int iterations_now = 400;
constexpr int shortest_move = 3;
constexpr int longest_move = 5;

/// Solves the coming rounds as games of chance and bluff. Values are the seat's points less the
/// opponent's, and each product to come counts as the mean of those that are waiting.
class Planner {
public:
    Planner(const Line& line, Seat seat, Thinking& thinking)
        : line_(line), thinking_(thinking), drift_(line.length() + longest_move) {
        for (const Seat owner : line.owners) signs_.push_back(owner == seat ? 1 : -1);
        for (int cell = line.length() - 1; cell >= 0; --cell) {
            drift_[cell] = signs_[cell] / 3.0;
            for (int move = shortest_move; move <= longest_move; ++move) {
                drift_[cell] += drift_[cell + move] * 2 / 9;
            }
        }
        const auto [green, blue, red] = line.waiting;
        mean_points_ = (green + 2.0 * blue + 3.0 * red) / std::max(1, line.waiting_count());
    }

    [[nodiscard]] Payoffs payoffs_now(int rounds) {
        Load load;
        for (const Product& product : line_.products) {
            load.push_back({product.cell, 1.0 * product.points});
        }
        return payoffs(load, line_.waiting_count(), rounds);
    }

private:
    struct Parcel {
        int cell;
        double points;
    };
    using Load = std::vector<Parcel>;

    Payoffs payoffs(const Load& load, int waiting, int rounds) {
        double stopped = value({}, waiting, rounds);
        for (const auto& [cell, points] : load) stopped += signs_[cell] * points;
        Payoffs table(picks.size(), std::vector<double>(picks.size(), stopped));
        for (const auto& [one, other] : {std::pair(1, 2), {1, 3}, {2, 3}}) {
            Load moved;
            for (const auto& [cell, points] : load) {
                if (cell + one + other < line_.length())
                    moved.push_back({cell + one + other, points});
            }
            table[one - 1][other - 1] = table[other - 1][one - 1] =
                value(std::move(moved), waiting, rounds);
        }
        return table;
    }

    /// Of the line between two rounds.
    double value(Load load, int waiting, int rounds) {
        if (waiting > 0) load.push_back({0, mean_points_});
        double sum = 0;
        if (rounds == 0 || !thinking_.spend()) {
            for (const auto& [cell, points] : load) sum += drift_[cell] * points;
            return sum;
        }
        const Payoffs table = payoffs(load, std::max(waiting - 1, 0), rounds - 1);
        const auto [own, other] = solve_matrix_game(table, iterations_ahead, thinking_);
        for (std::size_t row = 0; row < own.size(); ++row) {
            for (std::size_t column = 0; column < other.size(); ++column) {
                sum += own[row] * other[column] * table[row][column];
            }
        }
        return sum;
    }

    const Line& line_;
    Thinking& thinking_;
    std::vector<int> signs_;     ///< By cell.
    std::vector<double> drift_;  ///< What a point on each cell is worth if both pick at random.
    double mean_points_ = 0;
};

/// The opponent is held to its habits for their share of the time, and is free for the rest.
void expect_habits(Payoffs& table, const std::vector<Pick>& recent, double wariness) {
    const auto guesses = habits(recent, picks.size());
    for (std::vector<double>& row : table) {
        double free_share = 1;
        double habitual = 0;
        for (const auto& [pick, chance] : guesses) {
            free_share -= chance * wariness;
            habitual += chance * wariness * row[pick - 1];
        }
        for (double& payoff : row) payoff = free_share * payoff + habitual;
    }
}

/// The first cell's owner can expect about a third of each product, until the colours are swapped.
double outlook(const Sight& sight, Seat seat) {
    const Line& line = sight.line;
    const int to_come = line.waiting_count() - (sight.legs - line.leg) * line.length() * 3 / 2;
    const double lead = line.scores[seat] - line.scores[opponent(seat)] +
                        (line.owners.front() == seat ? 2 : -2) * to_come / 3.0;
    return std::tanh(lead / line.length());
}

}  // namespace

std::string choose_pick(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const Seat seat = *seen.viewer;
    const Skill skill = skills[thinking.level() - lowest_level];
    thinking.report_outlook(outlook(sight, seat));
    if (sight.rounds_played > 0 && thinking.random().percent(skill.rut_percent)) {
        return Position::notation(sight.recent_picks[seat].front());
    }
    Payoffs table = Planner(sight.line, seat, thinking).payoffs_now(skill.rounds);
    expect_habits(table, sight.recent_picks[opponent(seat)], skill.wariness);
    const Mix mix = solve_matrix_game(table, iterations_now, thinking).rows;
    return Position::notation(picks[draw_from(mix, thinking.random())]);
}

}  // namespace parlour::assembly_line
