#pragma once

class QWidget;

namespace parlour::desktop {

/// The arrow keys step through a replay, but for `widget` while it has the focus. Only Tab gives
/// it that, so that no click changes what the keys do.
void keep_arrow_keys(QWidget& widget);

}  // namespace parlour::desktop
