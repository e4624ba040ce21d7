#include "games/common/board/cell_names.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace parlour {

Cell read_cell_name(std::string_view name) {
    const auto cell = parse_cell(name);
    if (!cell) throw Error(say("a cell is a column's letter and a row's number, such as c4"));
    return *cell;
}

Cell read_cell_on(Size size, std::string_view name, Cell (*read_cell)(std::string_view name)) {
    const Cell cell = read_cell(name);
    if (!size.contains(cell)) throw Error(say("{0} is off the board", name));
    return cell;
}

std::string cell_names(const std::vector<Cell>& cells, std::string_view separator) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), cell_name);
    return join(names, separator);
}

}  // namespace parlour
