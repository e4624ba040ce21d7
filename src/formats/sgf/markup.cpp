#include "formats/sgf/markup.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "formats/sgf/values.h"

namespace parlour::sgf {
namespace {

using Shape = Markup::Shape;
using ByPlace = std::map<std::string, Markup>;

constexpr int longest_label = 8;
constexpr std::array<std::pair<const char*, Shape>, 5> shapes{{{"TR", Shape::triangle},
                                                               {"SQ", Shape::square},
                                                               {"CR", Shape::circle},
                                                               {"MA", Shape::cross},
                                                               {"LB", Shape::label}}};

/// Gives the number of points that the value names, or 1 for a bad value.
int add_value(ByPlace& signs, Shape shape, std::string_view value, const BoardKind& board) {
    std::string label;
    if (shape == Shape::label) {
        const auto colon = value.find(':');
        if (colon == std::string_view::npos) return 1;
        label = printable(trimmed(text_of(value.substr(colon + 1))), longest_label);
        value = value.substr(0, colon);
    }
    try {
        const Rectangle points = rectangle_of(value, board);
        for (int y = points.first.y; y <= points.last.y; ++y) {
            for (int x = points.first.x; x <= points.last.x; ++x) {
                const std::string place = board.name_of({x, y});
                signs[place] = {place, shape, label};
            }
        }
        return points.area();
    } catch (const Error&) {
        return 1;
    }
}

ByPlace signs_of(const Properties& properties, const BoardKind& board) {
    ByPlace signs;
    for (const auto& [name, shape] : shapes) {
        const auto values = properties.find(name);
        if (values == properties.end()) continue;
        // SGF names a point only once, so a list longer than the board has nothing more to say.
        int points_left = board.side * board.side;
        for (const std::string& value : values->second) {
            points_left -= add_value(signs, shape, value, board);
            if (points_left <= 0) break;
        }
    }
    return signs;
}

}  // namespace

std::vector<Markup> markup_in(const Record& record, const std::vector<NodeId>& nodes) {
    if (!board_game_of(record)) return {};
    const BoardKind board = board_of(record);
    std::vector<Markup> markup;
    for (auto node = nodes.rbegin(); node != nodes.rend() && markup.empty(); ++node) {
        for (auto& [place, sign] : signs_of(record.tree.step(*node).properties, board)) {
            markup.push_back(std::move(sign));
        }
    }
    return markup;
}

}  // namespace parlour::sgf
