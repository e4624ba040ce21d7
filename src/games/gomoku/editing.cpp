#include "games/gomoku/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/gomoku/rules.h"

namespace parlour::gomoku {

EditKit edit_kit(const Observation& seen) {
    const auto& position = seen.as<Position>();
    const Grid<Mark>& stones = position.board().marks();
    EditKit kit = grid_kit(stones, point_name);
    kit.problem = check_no_line(
        stones,
        [&](Cell point, Mark mark) { return position.win_at(seat_of(mark), point).has_value(); },
        point_name);
    return kit;
}

}  // namespace parlour::gomoku
