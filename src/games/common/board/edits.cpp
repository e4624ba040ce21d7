#include "games/common/board/edits.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace parlour {
namespace {

int read_number(const EditSyntax::Count& count, std::string_view text) {
    const auto number = parse_integer(text);
    if (number && *number >= count.least && *number <= count.most) return *number;
    throw Error(say("{0} must be a whole number from {1} to {2}, not {3}", count.word, count.least,
                    count.most, quote(text)));
}

}  // namespace

int EditFacts::count_or(std::string_view word, int unchanged) const {
    const auto found = counts.find(word);
    return found == counts.end() ? unchanged : found->second;
}

EditWords read_edit(std::string_view text, const EditSyntax& syntax) {
    EditWords edit;
    for (const std::string_view word : words(text)) {
        const auto parts = split(word, ':');
        const std::string_view key = parts.size() == 2 ? parts.front() : "";
        const auto count = std::ranges::find(syntax.counts, key, &EditSyntax::Count::word);
        if (key == "to-move") {
            edit.mover = read_number({key, 1, syntax.seat_count}, parts.back()) - 1;
        } else if (count != syntax.counts.end()) {
            edit.counts[count->word] = read_number(*count, parts.back());
        } else if (key.size() == 1 && syntax.pieces.find(key) != std::string_view::npos) {
            edit.pieces.emplace_back(parts.back(), key.front());
        } else {
            throw Error(
                say("{0} is not an edit such as {1} or to-move:2", quote(word), syntax.example));
        }
    }
    return edit;
}

Edit parse_edit(std::string_view text, Size size, Cell (*read_cell)(std::string_view name),
                const EditSyntax& syntax) {
    const EditWords said = read_edit(text, syntax);
    Edit edit{{said.mover, said.counts}};
    for (const auto& [name, piece] : said.pieces) {
        edit.marks.emplace_back(read_cell_on(size, name, read_cell), static_cast<Mark>(piece));
    }
    return edit;
}

}  // namespace parlour
