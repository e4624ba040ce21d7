#include <algorithm>

#include <fmt/core.h>

#include "core/text.h"
#include "formats/line_of_play.h"
#include "formats/sgf/game_info.h"
#include "formats/sgf/sgf.h"

namespace parlour::sgf {
namespace {

constexpr NodeId root = MoveTree::root;

bool has_remarks(const Step& step) {
    return !step.comment.empty() || !step.properties.empty();
}

/// The line on the board, unless the record came with a result: that belongs to its first line.
NodeId end_of_main_line(const Record& record) {
    NodeId node = states_result(record.tree.step(root).properties) ? root : record.tip;
    while (!record.tree.children(node).empty()) node = record.tree.children(node).front();
    return node;
}

void add_setup(std::string_view edit, const BoardKind& board, Properties& properties) {
    std::map<Cell, char> marks;
    for (const std::string_view word : words(edit)) {
        if (word == turn_edit(0)) properties["PL"] = {"B"};
        if (word == turn_edit(1)) properties["PL"] = {"W"};
        if (word.find(':') != 1) continue;
        if (const auto cell = board.cell_named(word.substr(2))) marks[*cell] = word.front();
    }
    for (const auto& [cell, mark] : marks) {
        const char* name = mark == 'x' ? "AB" : mark == 'o' ? "AW" : "AE";
        properties[name].push_back(point_text(cell, board));
    }
}

bool has_any(const Properties& properties, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* name) { return properties.contains(name); });
}

std::string node_text(Properties properties, const std::string& comment) {
    if (!comment.empty()) properties["C"] = {escaped(comment)};
    std::string text = ";";
    // Readers look for these first.
    for (const char* name : {"B", "W", "FF", "GM", "CA", "AP", "SZ"}) {
        if (const auto first = properties.extract(name))
            text += property_text(name, first.mapped());
    }
    for (const auto& [name, values] : properties) text += property_text(name, values);
    return text;
}

class Writer {
public:
    explicit Writer(const Record& record)
        : record_(record),
          tree_(record.tree),
          board_(board_of(record)),
          last_(end_of_main_line(record)),
          homes_(tree_.size()),
          children_(tree_.size()) {
        arrange();
    }

    [[nodiscard]] std::string text() const;

private:
    void arrange();
    [[nodiscard]] bool is_opening_setup(NodeId node) const;
    [[nodiscard]] bool needs_node(NodeId node) const;
    [[nodiscard]] Properties properties_of_root() const;
    [[nodiscard]] Properties properties_of(NodeId node) const;
    void add_move(NodeId node, Properties& properties) const;

    const Record& record_;
    const MoveTree& tree_;
    BoardKind board_;
    NodeId last_;
    std::vector<NodeId> homes_;  // For each step, the step whose SGF node shows it.
    std::vector<std::vector<NodeId>> children_;
};

/// Stones that are set up before all else belong in the root.
bool Writer::is_opening_setup(NodeId node) const {
    const Step& step = tree_.step(node);
    return tree_.parent(node) == root && tree_.children(root).size() == 1 &&
           step.kind == Step::Kind::edit && !step.text.empty() && !step.automatic &&
           !has_remarks(step) && !has_any(tree_.step(root).properties, {"AB", "AW", "AE", "PL"});
}

bool Writer::needs_node(NodeId node) const {
    const Step& step = tree_.step(node);
    if (has_remarks(step)) return true;
    // Reading makes an automatic edit again, and RE tells how the main line ends.
    if (step.kind == Step::Kind::edit) return !step.automatic && !is_opening_setup(node);
    return !is_ending(step) || node != last_ || tree_.children(tree_.parent(node)).size() > 1;
}

void Writer::arrange() {
    std::vector<int> depths(tree_.size());
    for (NodeId node = 1; node < tree_.size(); ++node) {
        const NodeId parent = homes_[tree_.parent(node)];
        homes_[node] = needs_node(node) ? node : parent;
        if (homes_[node] != node) continue;
        children_[parent].push_back(node);
        depths[node] = depths[parent] + 1;
        check_line_length(depths[node]);
    }
    for (const NodeId node : tree_.path_to(last_)) {
        if (homes_[node] != node) continue;
        auto& siblings = children_[homes_[tree_.parent(node)]];
        const auto own = std::ranges::find(siblings, node);
        std::rotate(siblings.begin(), own, own + 1);
    }
}

Properties Writer::properties_of_root() const {
    Properties properties = root_properties(record_, last_);
    std::string edit;
    // In SGF every board starts empty, whatever the game or its handicap.
    if (!tree_.step(root).properties.contains("GM")) {
        const auto rows = Standing(record_).observe(spectator).sight->text_board().rows;
        for (int index = 0; index < board_.side * board_.side; ++index) {
            const Cell point{index % board_.side, index / board_.side};
            const char mark = rows[point.y][point.x];
            if (mark != '.') edit += std::string{mark, ':'} + board_.name_of(point) + ' ';
        }
    }
    if (tree_.size() > 1 && is_opening_setup(1)) edit += tree_.step(1).text;
    add_setup(edit, board_, properties);
    return properties;
}

void Writer::add_move(NodeId node, Properties& properties) const {
    const Step& step = tree_.step(node);
    const char* colour = step.seat == 0 ? "B" : "W";
    if (step.text == pass_action) {
        properties[colour] = {pass_text(board_)};
        const auto goes_on_counting = [this](NodeId child) {
            return tree_.step(child).kind == Step::Kind::action;
        };
        if (!step.deal.empty() && std::ranges::any_of(tree_.children(node), goes_on_counting)) {
            properties[own_deal] = {step.deal};
        }
    } else if (const auto cell = board_.cell_named(step.text)) {
        properties[colour] = {point_text(*cell, board_)};
    } else {
        properties[own_step] = {fmt::format("{}:{}", step.seat + 1, word_of(step))};
    }
}

Properties Writer::properties_of(NodeId node) const {
    const Step& step = tree_.step(node);
    Properties properties = node == root ? properties_of_root() : step.properties;
    // The root has the options. Any that a later node came with would be read in their place.
    if (node != root) properties.erase(own_options);
    if (node != root && step.kind != Step::Kind::edit) add_move(node, properties);
    // An edit that came from SGF still has its properties, rectangles and all.
    if (step.kind == Step::Kind::edit && !has_any(properties, {"AB", "AW", "AE", "PL", "B", "W"})) {
        add_setup(step.text, board_, properties);
    }
    if (record_.current != last_ && homes_[record_.current] == node) properties[own_place] = {""};
    return properties;
}

std::string Writer::text() const {
    constexpr NodeId opening = -1;
    constexpr NodeId closing = -2;
    constexpr std::size_t page_width = 72;
    std::string text;
    std::size_t row_start = 0;
    const auto new_row = [&] {
        text += '\n';
        row_start = text.size();
    };
    for (std::vector<NodeId> pending{closing, root, opening}; !pending.empty();) {
        const NodeId node = pending.back();
        pending.pop_back();
        if (node == opening && !text.empty()) new_row();
        if (node < 0) {
            text += node == opening ? '(' : ')';
            continue;
        }
        if (text.size() - row_start > page_width) new_row();
        text += node_text(properties_of(node), tree_.step(node).comment);
        const auto& children = children_[node];
        if (children.size() == 1) pending.push_back(children.front());
        for (auto child = children.rbegin(); children.size() > 1 && child != children.rend();
             ++child) {
            pending.insert(pending.end(), {closing, *child, opening});
        }
    }
    return text + '\n';
}

}  // namespace

Refusal check(const Record& record) {
    if (board_game_of(record)) return allowed;
    return say("SGF holds only go, reversi and gomoku");
}

std::string write(const Record& record) {
    return Writer(record).text();
}

}  // namespace parlour::sgf
