#include "games/common/arcade/speed_option.h"

namespace parlour {

OptionSpec speed_option(int usual) {
    return {"speed", say("Steps a second"), NumberOption{.min = 1, .max = 15, .usual = usual}};
}

QuickRow quick_speeds() {
    QuickRow row{say("Speed")};
    for (const int speed : {1, 4, 6, 10, 15}) {
        row.picks.push_back({verbatim(speed), "speed=" + std::to_string(speed)});
    }
    return row;
}

}  // namespace parlour
