#include "formats/board_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/cell.h"

namespace parlour {
namespace {

using Labels = std::vector<std::string>;

constexpr std::size_t widest_spread = 72;
/// On a taller board the eye cannot follow a line from one edge, so both get labels.
constexpr std::size_t most_rows_labelled_once = 12;

std::size_t longest(const Labels& texts) {
    std::size_t length = 0;
    for (const std::string& text : texts) length = std::max(length, text.size());
    return length;
}

Labels completed(Labels labels, std::size_t count, std::string (*usual)(int)) {
    if (labels.empty()) {
        for (std::size_t index = 0; index < count; ++index) {
            labels.push_back(usual(static_cast<int>(index)));
        }
    }
    labels.resize(count);
    return labels;
}

std::string finished_line(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

/// A label wider than its cell is written downwards.
std::string heading(const Labels& labels, std::size_t margin, std::size_t cell_width) {
    const std::size_t length = longest(labels);
    std::string text;
    for (std::size_t part = 0; part < length; part += cell_width) {
        std::string line(margin, ' ');
        for (const std::string& label : labels) {
            line += ' ' + fmt::format("{:>{}}", label, length).substr(part, cell_width);
        }
        text += finished_line(line);
    }
    return text;
}

}  // namespace

std::string board_text(const TextBoard& board) {
    const Labels across = completed(board.column_labels, longest(board.rows), letters);
    const Labels down = completed(board.row_labels, board.rows.size(),
                                  [](int row) { return std::to_string(row + 1); });
    const std::size_t margin = longest(down) + 2;
    const bool roomy = across.size() * (longest(across) + 1) <= widest_spread;
    const std::size_t cell_width = roomy ? std::max<std::size_t>(longest(across), 1) : 1;
    const bool label_twice = board.rows.size() > most_rows_labelled_once;

    std::string text = heading(across, margin, cell_width);
    for (std::size_t row = 0; row < board.rows.size(); ++row) {
        std::string line = fmt::format("{:>{}} ", down[row], margin - 1);
        for (const char cell : board.rows[row]) line += fmt::format(" {:>{}}", cell, cell_width);
        text += finished_line(label_twice ? line + "  " + down[row] : line);
    }
    if (label_twice) text += heading(across, margin, cell_width);
    for (const Message& note : board.notes) text += english(note) + '\n';
    return text;
}

std::string position_text(const Observation& seen) {
    std::string text = board_text(seen.sight->text_board());
    if (std::ranges::any_of(seen.scores, [](double score) { return score != 0; })) {
        text += fmt::format("Score: {}\n", fmt::join(seen.scores, " - "));
    }
    return text;
}

}  // namespace parlour
