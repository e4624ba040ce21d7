#pragma once

#include "formats/collection.h"
#include "formats/sgf/syntax.h"
#include "table/standing.h"

namespace parlour::sgf {

/// Turns each node into the steps that bring its position about. SGF allows any move at any time,
/// so where the rules do not, an automatic edit comes first and makes way for it.
class NodeReader {
public:
    /// `tree` must outlive the reader.
    NodeReader(const Tree& tree, const BoardKind& board, Purpose purpose);

    /// By node. Throws an Error that names the line.
    [[nodiscard]] std::vector<std::vector<Step>> read(const Record& start) &&;

private:
    /// One variation, as far as it has been read.
    struct Line {
        Standing now;
        bool after_pass = false;
    };

    void read_from(int node, Line line);
    void read_node(int node, Line& line);
    void read_setup(int node, Line& line);
    void read_move(int node, Line& line, Seat seat, std::string_view value);
    void read_pass(int node, Line& line, Step pass);
    void give_turn(int node, Line& line, Seat seat);
    void count_banned_move();
    void make_way(int node, Line& line, Seat seat, std::string edit);
    void take(int node, Line& line, Step step);

    /// The board's marks where the properties name points, row by row, and 0 elsewhere.
    [[nodiscard]] std::string marks_in(const Properties& properties,
                                       std::initializer_list<std::pair<const char*, char>> marks);
    [[nodiscard]] std::string dead_stones(int node, const Line& line);

    const Tree& tree_;
    BoardKind board_;
    Purpose purpose_;
    std::vector<int> weights_;  // The nodes below each, itself included.
    int last_move_ = -1;        // Of the main line.
    std::vector<std::vector<Step>> steps_;
    int step_count_ = 0;
    int point_count_ = 0;
    int banned_count_ = 0;
};

}  // namespace parlour::sgf
