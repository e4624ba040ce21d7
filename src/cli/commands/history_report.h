#pragma once

#include "store/history/statistics.h"

namespace parlour::cli {

struct HistoryReport {
    std::string game;  ///< Empty for all games.
    history::Statistics statistics;
    std::vector<history::Entry> latest;
    std::optional<int> exported;
};

[[nodiscard]] std::string as_text(const HistoryReport& report);
[[nodiscard]] std::string as_json(const HistoryReport& report);

}  // namespace parlour::cli
