#include "desktop/look/row_table.h"

#include <QHeaderView>

#include "desktop/look/widgets.h"

namespace parlour::desktop {

void show_as_rows(QTableView& table, const QString& accessible_name) {
    set_role(&table, "rows");
    table.setAccessibleName(accessible_name);
    table.setEditTriggers(QTableView::NoEditTriggers);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(2 * table.fontMetrics().height());
    QHeaderView& titles = *table.horizontalHeader();
    titles.setDefaultAlignment(Qt::AlignLeft);
    titles.setHighlightSections(false);
    titles.setSectionsClickable(false);
    titles.setResizeContentsPrecision(0);  // Only the rows on the screen are measured.
    titles.setSectionResizeMode(QHeaderView::ResizeToContents);
}

}  // namespace parlour::desktop
