#include "games/common/edits.h"

#include "core/error.h"
#include "core/text.h"

namespace parlour {

Edit parse_edit(std::string_view text, Size size, Cell (*read_cell)(std::string_view name)) {
    Edit edit;
    for (const std::string_view word : words(text)) {
        if (word == "to-move:1" || word == "to-move:2") {
            edit.mover = word.back() - '1';
            continue;
        }
        if (!word.starts_with("x:") && !word.starts_with("o:") && !word.starts_with(".:")) {
            throw Error(say("{0} is not an edit such as x:c4 or to-move:2", quote(word)));
        }
        const std::string_view name = word.substr(2);
        const Cell cell = read_cell(name);
        if (!size.contains(cell)) throw Error(say("{0} is off the board", name));
        edit.marks.emplace_back(cell, static_cast<Mark>(word.front()));
    }
    return edit;
}

}  // namespace parlour
