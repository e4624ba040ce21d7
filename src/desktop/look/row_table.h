#pragma once

#include <QTableView>

namespace parlour::desktop {

/// Makes it a list of whole rows, which cannot be edited and which Tab leaves.
void show_as_rows(QTableView& table, const QString& accessible_name);

}  // namespace parlour::desktop
