#include "cli/commands/commands.h"
#include "cli/commands/history_report.h"
#include "cli/terminal/terminal_data.h"
#include "games/catalog.h"
#include "store/history/csv.h"

namespace parlour::cli {
namespace {

struct HistoryRequest {
    std::optional<std::string> game;
    std::optional<std::string> csv_file;
    int last = 10;
};

HistoryReport report_history(const HistoryRequest& request, const Console& console) {
    FinishedGames(console.data_folder, warnings_for(console)).enter();
    const history::Archive archive(console.data_folder);
    const std::string game(request.game ? find_game(*request.game).model.id : "");
    HistoryReport report{game, archive.statistics(game), archive.list(game, request.last)};
    if (request.csv_file) report.exported = history::export_csv(archive, game, *request.csv_file);
    return report;
}

}  // namespace

void declare_history(Command& command) {
    auto& request = command.keep<HistoryRequest>();
    command.text("GAME", request.game, "A game's id; every game unless given");
    command.number("--last", request.last, {0, 1'000'000}, "How many of the latest games to list");
    command.text("--csv", request.csv_file, "Write all the games as a table").shown_as("FILE");
    command.reports([&, &console = command.console()] { return report_history(request, console); });
}

}  // namespace parlour::cli
