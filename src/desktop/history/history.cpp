#include "desktop/history/history.h"

namespace parlour::desktop {

void open_history(Stage&) {}

}  // namespace parlour::desktop
