#pragma once

#include "coach/review/points.h"
#include "coach/review/review.h"
#include "coach/review/tactics.h"
#include "table/appraisal.h"

/// What a review learns as it goes, and the verdicts that follow from it.
namespace parlour::coach {

/// A position of the game. Chances are the first seat's.
struct Stage {
    Standing now;
    double estimate = 0.5;
    double doubt = 0;
    std::optional<double> proved;
    std::string proving_action;  ///< It keeps the proved result. It may be empty.
};

/// The move that was played beside the one that a search prefers.
struct Comparison {
    std::vector<std::string> line;  ///< It starts with the preferred move.
    /// By how much that is better for the mover. Negative if it turned out worse.
    double gain = 0;
    double doubt = 0;
    bool exact = false;
};

struct NotedMove {
    NodeId node = MoveTree::root;
    Seat seat = 0;
    std::string action;
    int before = 0;  ///< Of the stages. The next one is the position after the move.
    bool forced = false;
    bool judged = true;
    bool lucky = false;  ///< Whether chance has a part in the position after it.
    Comparison comparison;
    std::optional<Slip> slip;
    Message remark;
    std::vector<std::string> line;  ///< A longer one, for a move that is flagged.
};

struct Notes {
    /// Replays the record's line. Throws Error if it is damaged.
    Notes(const Record& record, int skipped_moves);

    [[nodiscard]] Stage& before(const NotedMove& move) { return stages[move.before]; }
    [[nodiscard]] Stage& after(const NotedMove& move) { return stages[move.before + 1]; }
    [[nodiscard]] const Stage& before(const NotedMove& move) const { return stages[move.before]; }
    [[nodiscard]] const Stage& after(const NotedMove& move) const {
        return stages[move.before + 1];
    }
    /// Whether more search could change nothing about the move.
    [[nodiscard]] bool is_settled(const NotedMove& move) const {
        return !move.lucky && before(move).proved && after(move).proved;
    }
    /// Proves each position whose result follows from that of the one before or after it.
    void spread_proofs();

    std::vector<Stage> stages;
    std::vector<NotedMove> moves;
    int examined = 0;  ///< How many of the moves have had a first look.
    bool solo = false;
};

}  // namespace parlour::coach
