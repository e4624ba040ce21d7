#pragma once

#include "table/listed_moves.h"

namespace parlour {

/// Walks a record, on a copy of its own. It follows one line at a time: at first the game's own,
/// and then any variation that is chosen or tried.
///
/// A position counts the moves that have been made, or in real time the ticks. Other steps take no
/// place of their own, and are taken as soon as they are reached.
class Replay {
public:
    /// One of the ways in which the record goes on.
    struct Branch {
        NodeId node = MoveTree::root;
        ListedMove move;  ///< Its text is empty for a variation that holds only remarks.
        bool followed = false;
    };

    /// Begins at the record's current node. Throws Error if that cannot be reached.
    explicit Replay(Record record);

    /// With any moves that have been tried. It holds every secret, so it is not for views.
    [[nodiscard]] const Record& record() const { return record_; }
    /// The same goes for these two.
    [[nodiscard]] const Standing& now() const { return here_.standing; }
    [[nodiscard]] Standing standing_at(int position) const;

    [[nodiscard]] int length() const { return ends_.empty() ? 0 : ends_.back(); }
    [[nodiscard]] int position() const { return here_.position; }
    /// Positions outside 0 to length() go to the nearer end.
    void seek(int position);

    [[nodiscard]] Observation observe(Viewer viewer = spectator) const {
        return now().observe(viewer);
    }
    [[nodiscard]] std::string comment() const { return comment_at(record_.tree, last_node()); }
    /// The latest step that has been taken.
    [[nodiscard]] NodeId last_node() const;
    /// The latest move's node, or else the root, and those that have been taken since.
    [[nodiscard]] std::vector<NodeId> nodes_here() const;

    /// The node whose move leads to `position`; the root for 0.
    [[nodiscard]] NodeId node_at(int position) const;
    [[nodiscard]] NodeId line_end() const { return line_.empty() ? MoveTree::root : line_.back(); }
    /// The move that leads to `position`, from 1, as anybody may read it.
    [[nodiscard]] ListedMove move_at(int position) const;

    /// The ways on from `position`, oldest first; none if the line's own is the only one. None are
    /// shown in real time, or while the game has secrets to keep.
    [[nodiscard]] std::vector<Branch> branches_at(int position) const;
    /// Makes the line pass through `node`. The position stays, if the new line has it too.
    void follow(NodeId node);
    /// The last position that the line shares with the game's own.
    [[nodiscard]] int shared_length() const { return shared_length_; }
    [[nodiscard]] bool in_variation() const { return line_ != own_line_; }
    /// Follows the game's own line again.
    void leave_variation() {
        if (in_variation()) set_line(own_line_);
    }

    /// In a game of turns with nothing hidden.
    [[nodiscard]] bool allows_trying() const;
    /// Plays for the seat to move, and then any forced pass. A move that the record lacks is added
    /// as a variation. Throws Error, and changes nothing, if it is not allowed.
    void try_move(std::string action);

    /// The record, standing at `position` of the line and with nothing to redo.
    [[nodiscard]] Record record_at(int position) const;

private:
    struct Place {
        Standing standing;
        int position = 0;
        int steps_taken = 0;  // In full. In real time the next may have been taken in part.
    };

    [[nodiscard]] bool real_time() const { return record_.game->pace == Pace::real_time; }
    [[nodiscard]] int weight_of(const Step& step) const;
    [[nodiscard]] int steps_until(int position) const;
    [[nodiscard]] std::vector<NodeId> next_moves(NodeId node) const;
    void set_line(std::vector<NodeId> line);
    [[nodiscard]] const Place& bookmark_before(int position) const;
    void advance(Place& place, int position) const;

    Record record_;
    std::vector<NodeId> own_line_;
    std::vector<NodeId> line_;
    std::vector<int> ends_;  // The position after each step of the line.
    int shared_length_ = 0;
    bool guards_secrets_ = false;
    int sealed_count_ = 0;  // Of the line's last moves.
    Place here_;
    std::vector<Place> bookmarks_;  // Along the line, so that going back is quick.
};

}  // namespace parlour
