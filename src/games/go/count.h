#pragma once

#include "games/common/board/cell_set.h"
#include "games/common/goban/board.h"

namespace parlour::go {

enum class Scoring { territory, area };

/// Komi may have two decimals, so scores are kept in hundredths.
inline constexpr int whole_point = 100;

/// How a game is scored.
struct Terms {
    Scoring scoring = Scoring::territory;
    int komi = 0;  ///< In hundredths.
    bool seki_has_territory = false;

    bool operator==(const Terms&) const = default;
};

/// The score of a board, given its dead stones. Arrays are by seat.
struct Count {
    Count(const goban::Board& board, const CellSet& dead, const Terms& terms);

    /// Who scores each point that is empty or holds a dead stone.
    goban::Stones owners;
    std::array<int, 2> points{};
    std::array<int, 2> living_stones{};
    std::array<int, 2> prisoners{};  ///< Dead stones included.
    std::array<int, 2> hundredths{};

    /// In hundredths.
    [[nodiscard]] int lead(Seat seat) const {
        return hundredths[seat] - hundredths[opponent(seat)];
    }
};

}  // namespace parlour::go
