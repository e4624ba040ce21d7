#include "coach/diagram.h"

#include "core/text.h"
#include "table/move_text.h"

namespace parlour::coach {
namespace {

/// `c3`, or `c3=1` with a label.
void add_marks(std::vector<DiagramMark>& marks, DiagramMark::Kind kind, const Entry& entry) {
    for (const std::string_view word : words(entry.value)) {
        const auto parts = split(word, '=');
        marks.push_back({kind, parts.front(), parts.size() > 1 ? parts[1] : ""});
    }
}

}  // namespace

bool Diagram::take(const Entry& entry) {
    if (entry.key == "settings") {
        settings = entry.value;
    } else if (entry.key == "seed") {
        seed = entry.number();
    } else if (entry.key == "deal") {
        deal = entry.value;
    } else if (entry.key == "set-up") {
        set_up.append(" ").append(entry.value);
    } else if (entry.key == "moves") {
        moves.append(" ").append(entry.value);
    } else if (entry.key == "mark") {
        add_marks(marks, DiagramMark::Kind::plain, entry);
    } else if (entry.key == "mark-good") {
        add_marks(marks, DiagramMark::Kind::good, entry);
    } else if (entry.key == "mark-bad") {
        add_marks(marks, DiagramMark::Kind::bad, entry);
    } else {
        return false;
    }
    return true;
}

History Diagram::play(const GameModel& game) const {
    Record record = new_record(game, game.options.resolve(parse_settings(settings)), seed);
    std::string_view rest = trimmed(moves);
    if (!deal.empty()) {
        const std::string_view first = rest.substr(0, rest.find(' '));
        rest.remove_prefix(first.size());
        record.tip = record.current = record.tree.add(
            MoveTree::root, {.text = std::string(first), .deal = std::string(deal)});
    }
    History history(std::move(record));
    if (!set_up.empty()) history.take({.kind = Step::Kind::edit, .text = set_up});
    play_moves(history, rest);
    return history;
}

}  // namespace parlour::coach
