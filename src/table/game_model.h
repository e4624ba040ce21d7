#pragma once

#include <functional>
#include <memory>

#include "core/option_schema.h"
#include "search/thinking.h"
#include "table/ranking.h"
#include "table/state.h"

namespace parlour {

/// Chooses an action for the observation's viewer; in real time, "tick" means no input.
/// It always answers with a legal action, even when told to stop at once. Each seat gets its own
/// copy, used by one thread at a time, so it may remember things, but is replaced without notice.
using Bot = std::function<std::string(const Observation& seen, Thinking& thinking)>;

struct Appraisal;
struct EditKit;
struct Tutor;

/// The end of a game with best play, for the seat to move.
struct Solution {
    enum class Result { loss, draw, win };
    Result result = Result::draw;
    int score = 0;  ///< A margin, or the actions left; negative for a loss.
    std::string action;
};

/// Solves the positions of one game for its review, and keeps what it learns. It need find only the
/// result, and in a lost game no action.
using ReviewSolver =
    std::function<std::optional<Solution>(const Observation& seen, Thinking& thinking)>;

enum class Pace { turns, secret_turns, real_time };

/// How the players of a new game with turns come by their seats.
enum class Starter {
    chosen,   ///< By the user.
    lot,      ///< By chance.
    program,  ///< The computer takes the first seat, and has moved when the board appears.
};

/// For GameModel::seat_count.
template <int Count>
int always_seats(const Options& /*options*/) {
    return Count;
}

/// All that Parlour knows of a game, short of how it looks.
struct GameModel {
    std::string_view id;
    Message name;
    Message summary;  ///< One short line for the gallery.
    Pace pace = Pace::turns;
    /// Raise it with any change that would replay an old save differently, and keep the old way
    /// for a lower Start::rules_version.
    int rules_version = 1;
    OptionSchema options;
    int (*seat_count)(const Options&) = always_seats<2>;
    Starter (*starter)(const Options&) = [](const Options&) { return Starter::chosen; };
    /// Optional: lays out a random board as text, for Start::deal. Throws Error if it cannot.
    std::string (*deal)(const Options&, Random&) = nullptr;
    std::unique_ptr<State> (*start)(const Start&) = nullptr;
    Bot bot;
    /// Optional: what the coach can say about this game; see table/tutor.h.
    Tutor (*tutor)() = nullptr;
    /// Optional: how a position stands, for a review; see table/appraisal.h.
    Appraisal (*appraise)(const Observation& seen, Thinking& thinking) = nullptr;
    /// For rules that are Editable: what can be put on the board; see table/edit_kit.h.
    EditKit (*edit_kit)(const Observation& seen) = nullptr;
    /// Optional, for a game that is not over. Gives nothing if the thinking is stopped first, and
    /// throws Error at once for a position that is out of its reach.
    std::optional<Solution> (*solve)(const Observation& seen, Thinking& thinking) = nullptr;
    /// Optional, in place of `solve` for the review of the game in `seen`. It may give none.
    ReviewSolver (*review_solver)(const Observation& seen) = nullptr;
    /// With no person at the table, a game is drawn after this many actions, ticks included.
    int length_cap = 2000;
    std::optional<Ranking> ranking;
};

}  // namespace parlour
