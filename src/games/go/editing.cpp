#include "games/go/editing.h"

#include "games/common/goban/editing.h"
#include "games/go/rules.h"

namespace parlour::go {

EditKit edit_kit(const Observation& seen) {
    return goban::edit_kit_of(seen.as<Position>().board());
}

}  // namespace parlour::go
