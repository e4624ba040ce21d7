#include "desktop/study/study.h"

namespace parlour::desktop {

void open_study(Stage&, Record) {}

}  // namespace parlour::desktop
