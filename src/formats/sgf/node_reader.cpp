#include "formats/sgf/node_reader.h"

#include <algorithm>

#include "core/text.h"
#include "formats/line_of_play.h"
#include "formats/text_lines.h"
#include "table/move_text.h"

namespace parlour::sgf {
namespace {

/// Ten bytes can name a whole board, so the points have a limit of their own.
constexpr int most_points = 500'000;
/// The rules refuse a move by throwing, which costs as much as several moves.
constexpr int most_banned_moves = 10'000;

bool has_move(const Node& node) {
    return node.properties.contains("B") || node.properties.contains("W");
}

std::optional<Seat> mover_in(const Properties& properties) {
    const std::string colour = lower_case(value_of(properties, "PL").substr(0, 1));
    if (colour == "b" || colour == "1") return 0;
    if (colour == "w" || colour == "2") return 1;
    const bool sets_handicap = properties.contains("AB") && !properties.contains("AW") &&
                               parse_integer(value_of(properties, "HA")).value_or(0) >= 2;
    return sets_handicap ? std::optional(1) : std::nullopt;
}

std::vector<std::string> rows_of(const Standing& now) {
    return now.observe(spectator).sight->text_board().rows;
}

}  // namespace

NodeReader::NodeReader(const Tree& tree, const BoardKind& board, Purpose purpose)
    : tree_(tree), board_(board), purpose_(purpose), weights_(tree.size(), 1), steps_(tree.size()) {
    for (auto node = tree.size() - 1; node > 0; --node)
        weights_[tree[node].parent] += weights_[node];
    // The main line is the first nodes of the file.
    for (int node = 0; node < std::ssize(tree) && tree[node].parent == node - 1; ++node) {
        if (has_move(tree[node])) last_move_ = node;
    }
}

std::vector<std::vector<Step>> NodeReader::read(const Record& start) && {
    read_from(0, {Standing(start)});
    return std::move(steps_);
}

/// Recurses only into the smaller branches, so it goes no deeper than the logarithm of the nodes.
void NodeReader::read_from(int node, Line line) {
    for (;;) {
        try {
            read_node(node, line);
        } catch (const Error& error) {
            throw error_at_line(tree_[node].line, error.message());
        }
        const auto& children = tree_[node].children;
        if (children.empty()) return;
        node = std::ranges::max(children, {}, [this](int child) { return weights_[child]; });
        for (const int child : children) {
            if (child != node) read_from(child, line);
        }
    }
}

void NodeReader::read_node(int node, Line& line) {
    const Properties& properties = tree_[node].properties;
    read_setup(node, line);
    for (const Seat seat : {0, 1}) {
        const auto moves = properties.find(seat == 0 ? "B" : "W");
        if (moves == properties.end()) continue;
        for (const std::string& move : moves->second) read_move(node, line, seat, trimmed(move));
    }
    if (properties.contains(own_step)) {
        const TypedMove move = parse_typed_move(value_of(properties, own_step));
        // Only a pass may begin a count, and so a search.
        if (move.action == pass_action) throw Error(say("a pass is written B[] or W[]"));
        take(node, line, step_of_word(move.seat.value_or(0), move.action));
    }
    if (steps_[node].empty() && node > 0) take(node, line, {.kind = Step::Kind::edit});
}

std::string NodeReader::marks_in(const Properties& properties,
                                 std::initializer_list<std::pair<const char*, char>> marks) {
    std::string found;
    for (const auto& [name, mark] : marks) {
        const auto values = properties.find(name);
        if (values == properties.end()) continue;
        found.resize(board_.side * board_.side);
        for (const std::string& value : values->second) {
            if (trimmed(value).empty()) continue;
            const Rectangle points = rectangle_of(value, board_);
            point_count_ += points.area();
            if (point_count_ > most_points) {
                throw Error(say("a game sets up more than {0} points", most_points));
            }
            for (int y = points.first.y; y <= points.last.y; ++y) {
                const auto row = found.begin() + y * board_.side;
                std::fill(row + points.first.x, row + points.last.x + 1, mark);
            }
        }
    }
    return found;
}

void NodeReader::read_setup(int node, Line& line) {
    const Properties& properties = tree_[node].properties;
    const std::string marks = marks_in(properties, {{"AE", '.'}, {"AB", 'x'}, {"AW", 'o'}});
    // At the root, stones that are there from the start need no edit.
    const std::string before = node == 0 ? join(rows_of(line.now), "") : "";
    std::vector<std::string> changes;
    for (int index = 0; index < std::ssize(marks); ++index) {
        if (marks[index] == 0 || (node == 0 && marks[index] == before[index])) continue;
        const Cell cell{index % board_.side, index / board_.side};
        changes.push_back(std::string{marks[index], ':'} + board_.name_of(cell));
    }
    // Beside a move, PL tells who plays after it, which the next move tells as well.
    const auto mover = has_move(tree_[node]) ? std::nullopt : mover_in(properties);
    if (mover && !line.now.over() && !line.now.to_move().contains(*mover)) {
        changes.push_back(turn_edit(*mover));
    }
    if (changes.empty()) return;
    take(node, line,
         {.kind = Step::Kind::edit, .text = join(changes, " "), .automatic = node == 0});
}

void NodeReader::read_move(int node, Line& line, Seat seat, std::string_view value) {
    const Step move{.seat = seat, .text = action_of(value, board_)};
    if (move.text == pass_action) return read_pass(node, line, move);
    try {
        give_turn(node, line, seat);
        take(node, line, move);
    } catch (const Error& error) {
        if (board_.game != BoardGame::go || line.now.over()) {
            throw Error(say("move {0}, {1}: {2}", line.now.action_count() + 1, quote(value),
                            error.message()));
        }
        count_banned_move();
        make_way(node, line, seat, ".:" + move.text + " " + turn_edit(seat) + " any-move");
        take(node, line, move);
    }
}

void NodeReader::read_pass(int node, Line& line, Step pass) {
    if (line.now.over()) return;
    const Seat seat = pass.seat;
    if (board_.game != BoardGame::go) {
        if (!line.now.to_move().contains(seat)) return;
        pass.automatic = line.now.state().must_pass(seat);
        if (pass.automatic) return take(node, line, std::move(pass));
        return take(node, line,
                    {.kind = Step::Kind::edit, .seat = seat, .text = turn_edit(opponent(seat))});
    }

    // Only the passes that end the game begin the count; an edit keeps any others apart.
    pass.deal = value_of(tree_[node].properties, own_deal);
    const bool may_count = !pass.deal.empty() || (node == last_move_ && steps_[node].empty());
    if (!line.now.to_move().contains(seat) || (line.after_pass && !may_count)) {
        make_way(node, line, seat, turn_edit(seat));
    }
    if (!line.after_pass) pass.deal.clear();
    if (line.after_pass && pass.deal.empty()) pass.deal = dead_stones(node, line);
    try {
        take(node, line, pass);
    } catch (const Error&) {
        count_banned_move();
        make_way(node, line, seat, turn_edit(seat));  // A count had begun.
        take(node, line, {.seat = seat, .text = pass.text});
    }
}

/// Those in the other side's territory. Empty if the file marks none, so that the rules propose
/// some.
std::string NodeReader::dead_stones(int node, const Line& line) {
    std::string owners;
    for (int last = node; last < std::ssize(tree_) && tree_[last].parent == last - 1; ++last) {
        try {
            std::string marked = marks_in(tree_[last].properties, {{"TB", 'x'}, {"TW", 'o'}});
            if (!marked.empty()) owners = std::move(marked);
        } catch (const Error&) {
            break;  // Bad markup is no reason to refuse a game.
        }
    }
    if (owners.empty() && purpose_ == Purpose::play) return "";
    const std::string stones = join(rows_of(line.now), "");
    std::vector<std::string> dead;
    for (int index = 0; index < std::ssize(owners); ++index) {
        if (stones[index] == '.' || owners[index] == 0 || owners[index] == stones[index]) continue;
        dead.push_back(board_.name_of({index % board_.side, index / board_.side}));
    }
    return dead.empty() ? "none" : join(dead, " ");
}

void NodeReader::give_turn(int node, Line& line, Seat seat) {
    if (line.now.over() || line.now.to_move().contains(seat)) return;
    if (board_.game == BoardGame::reversi && line.now.state().must_pass(opponent(seat))) {
        take(node, line,
             {.seat = opponent(seat), .text = std::string(pass_action), .automatic = true});
    } else {
        make_way(node, line, seat, turn_edit(seat));
    }
}

void NodeReader::count_banned_move() {
    if (++banned_count_ > most_banned_moves) {
        throw Error(say("a game has more than {0} moves that the rules ban", most_banned_moves));
    }
}

void NodeReader::make_way(int node, Line& line, Seat seat, std::string edit) {
    take(node, line,
         {.kind = Step::Kind::edit, .seat = seat, .text = std::move(edit), .automatic = true});
}

void NodeReader::take(int node, Line& line, Step step) {
    // One is left for the result.
    if (step_count_ >= most_steps - 1)
        throw Error(say("a game has more than {0} steps", most_steps));
    step = take_recorded(line.now, std::move(step));
    ++step_count_;
    if (!step.text.empty()) line.after_pass = step.text == pass_action && step.deal.empty();
    steps_[node].push_back(std::move(step));
}

}  // namespace parlour::sgf
