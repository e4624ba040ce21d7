#include "games/tricky_five/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/tricky_five/rules.h"

namespace parlour::tricky_five {

EditKit edit_kit(const Observation& seen) {
    const Grid<Mark>& marks = seen.as<Sight>().board.marks();
    EditKit kit = grid_kit(marks);
    kit.problem = check_no_line(marks, [&](Cell cell, Mark mark) {
        return longest_run(marks, cell, mark).length >= winning_length;
    });
    return kit;
}

}  // namespace parlour::tricky_five
