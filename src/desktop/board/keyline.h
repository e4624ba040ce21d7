#pragma once

#include <QImage>

namespace parlour::desktop {

/// The sprite with a line around it, black if it is light and white if it is dark, so that it or
/// its line stands out on any ground. Both images are premultiplied ARGB.
[[nodiscard]] QImage with_keyline(const QImage& sprite);

}  // namespace parlour::desktop
