#pragma once

class QMenuBar;

namespace parlour::desktop {

/// One page of all the keys, for the window that has this menu bar.
void show_shortcuts(const QMenuBar& bar);

}  // namespace parlour::desktop
