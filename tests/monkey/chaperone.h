#pragma once

#include <QWidget>

#include "core/random.h"

namespace parlour::test {

/// Whether random input could reach outside the sandbox through this dialog.
[[nodiscard]] bool needs_chaperone(const QWidget& dialog);

/// Answers such a dialog in the monkey's place. A file dialog mostly gets a file in `folder`; those
/// that would host, join or start an engine are painted and closed.
void chaperone(QWidget& dialog, const QString& folder, Random& random);

}  // namespace parlour::test
