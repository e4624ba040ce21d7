#pragma once

#include "table/standing.h"

/// What the formats that hold a single line of moves share.
namespace parlour {

/// Fills a record step by step.
class LineBuilder {
public:
    /// It goes on from the record's current step.
    explicit LineBuilder(Record record);

    [[nodiscard]] const Standing& now() const { return now_; }
    /// The first seat to move, or seat 0 once the game is over.
    [[nodiscard]] Seat mover() const { return now_.over() ? 0 : now_.to_move().first(); }

    /// Returns the step as it is recorded. Throws an Error that names it and its number.
    const Step& add(Step step);
    [[nodiscard]] Record finish() && { return std::move(record_); }

private:
    Record record_;
    Standing now_;
};

/// Takes a step from a file, with its own deal if it has one. Throws Error if it is not allowed.
[[nodiscard]] Step take_recorded(Standing& standing, Step step);

/// The steps to the record's current position, without those that only carry remarks.
/// Throws Error if they are more than a file may have.
[[nodiscard]] std::vector<const Step*> steps_played(const Record& record);

/// Throws Error if a line has too many moves.
void check_line_length(std::size_t moves);

/// An action as it is, or a word such as `resign` for a step that ends a game.
[[nodiscard]] std::string word_of(const Step& step);
/// Reads what word_of() writes.
[[nodiscard]] Step step_of_word(Seat seat, std::string_view word);

[[nodiscard]] inline bool is_ending(const Step& step) {
    return step.kind != Step::Kind::action && step.kind != Step::Kind::edit;
}

}  // namespace parlour
