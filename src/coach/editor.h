#pragma once

#include "table/edit_kit.h"
#include "table/record.h"

namespace parlour::coach {

/// A position that is being set up by hand, in a game that has an EditKit. It is always the game's
/// start and one edit. A change that is refused changes nothing.
class Editor {
public:
    /// Begins where the game stands or, if that is its end, just before. Throws Error if the record
    /// cannot be replayed.
    explicit Editor(const Record& game);

    /// As a spectator sees it.
    [[nodiscard]] const Observation& seen() const { return seen_; }
    [[nodiscard]] const EditKit& kit() const { return kit_; }
    [[nodiscard]] Seat mover() const { return versions_.back().mover; }
    /// The starting position with this brush's piece on the kit's sample place.
    [[nodiscard]] Observation sample_of(char piece) const;

    /// Begins a stroke. On a place that has this piece already, the whole stroke erases.
    [[nodiscard]] Refusal paint(char piece, std::string_view place);
    /// Carries the stroke on to another place.
    [[nodiscard]] Refusal paint_on(std::string_view place);
    [[nodiscard]] Refusal set_count(const EditKit::Count& count, int value);
    [[nodiscard]] Refusal give_turn_to(Seat seat);
    [[nodiscard]] bool can_erase() const;
    /// Needs can_erase().
    [[nodiscard]] Refusal clear();
    /// Back to the game's starting position.
    void reset();

    /// Undo takes back a whole stroke.
    [[nodiscard]] bool can_undo() const { return versions_.size() > 1; }
    void undo();

    /// Takes the players and the time limit of a game with the same options.
    void seat_like(const Record& game);
    /// Why this position cannot be played or analysed.
    [[nodiscard]] Refusal problem() const;
    /// A game that begins here, and is never ranked.
    [[nodiscard]] Record record() const;

private:
    struct Version {
        std::string edit;
        Seat mover = 0;

        bool operator==(const Version&) const = default;
    };

    [[nodiscard]] Version version_of(const Observation& seen, Seat mover) const;
    /// These two throw Error if the rules refuse.
    void show(const Version& version);
    void change_to(Version version);
    [[nodiscard]] Refusal change(std::string_view edit, Seat mover);
    void copy_from(const Record& game);

    Record blank_;
    std::unique_ptr<State> start_;
    EditKit starting_kit_;
    std::vector<Version> versions_;  // The last is shown.
    std::unique_ptr<State> now_;
    Observation seen_;
    EditKit kit_;
    char stroke_piece_ = EditKit::nothing;
    bool in_stroke_ = false;  // Whether the last version is the work of the stroke so far.
};

}  // namespace parlour::coach
