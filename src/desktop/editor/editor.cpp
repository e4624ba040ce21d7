#include "desktop/editor/editor.h"

namespace parlour::desktop {

void open_editor(Stage&) {}

}  // namespace parlour::desktop
