#include "desktop/history/history.h"

#include "desktop/history/history_page.h"

namespace parlour::desktop {

void open_history(Stage& stage) {
    stage.open_page(std::make_unique<HistoryPage>(stage));
}

}  // namespace parlour::desktop
