#pragma once

#include <map>

#include "engines/match/elo.h"
#include "table/record.h"

namespace parlour::engines {

/// One game's end, by entrant rather than by seat.
struct GameResult {
    SeatSet winners;
    SeatSet forfeiters;
    PerSeat<double> scores{};
    std::optional<double> seconds;  ///< In real time.
};

/// Throws Error if the game is not over.
[[nodiscard]] GameResult result_of(const Record& game, int number);

struct MatchResult {
    struct Entrant {
        std::string name;
        int wins = 0;
        int losses = 0;
        int forfeits = 0;
        double points = 0;
        double mean_score = 0;
    };
    /// In seconds of play.
    struct Length {
        double mean = 0;
        double error = 0;  ///< Half the width of the mean's 95% interval.
        double longest = 0;
    };
    struct Test {
        SequentialTest test;
        double log_likelihood_ratio = 0;
        SequentialTest::Verdict verdict{};
    };

    Seed seed = 0;
    int games = 0;
    int draws = 0;
    int missing = 0;                ///< Of a merged match.
    std::vector<Entrant> entrants;  ///< In the order of --seat.
    std::optional<Elo> elo;         ///< Of the first against the rest; none in a solo game.
    std::optional<Length> length;   ///< Only in real time.
    std::optional<Test> test;
};

/// Adds up games that may come in any order. A sequential test sees whole rounds in their own
/// order, so that it stops at the same game however many are played at once.
class Tally {
public:
    Tally(std::vector<std::string> entrants, std::optional<SequentialTest> test)
        : names_(std::move(entrants)), test_(test) {}

    void add(int number, const GameResult& game);
    [[nodiscard]] bool has(int number) const { return games_.contains(number); }
    [[nodiscard]] bool decided() const;
    /// Once decided, it leaves out the games after the deciding round.
    [[nodiscard]] MatchResult result() const;

private:
    [[nodiscard]] int seats() const { return static_cast<int>(names_.size()); }
    /// The first entrant's, in those of its games that have been added.
    [[nodiscard]] Round round(int index) const;

    std::vector<std::string> names_;
    std::optional<SequentialTest> test_;
    std::map<int, GameResult> games_;
    Scoresheet tested_;
    int rounds_tested_ = 0;
};

}  // namespace parlour::engines
