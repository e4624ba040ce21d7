// Times the history's pages in the real window, with many games stored; see docs/performance.md.

#include <algorithm>
#include <ctime>

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QTableView>
#include <fmt/core.h>

#include "core/text.h"
#include "desktop/history/history.h"
#include "desktop/window/main_window.h"
#include "desktop/window/page.h"
#include "history_speed/filling.h"
#include "store/history/csv.h"
#include "store/system.h"

namespace parlour::history {
namespace {

/// In milliseconds, over the runs of one step.
struct Timing {
    std::string name;
    std::vector<double> waits;
    double most_work = 0;  ///< Processor time, which other programs disturb less.
};
using Timings = std::vector<Timing>;

/// Includes layout and painting.
void time_step(Timings& timings, const std::string& name, const std::function<void()>& step) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t work_before = std::clock();
    step();
    for (int pass = 0; pass < 3; ++pass) QApplication::processEvents();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    const double work = 1000.0 * static_cast<double>(std::clock() - work_before) / CLOCKS_PER_SEC;
    auto row = std::ranges::find(timings, name, &Timing::name);
    if (row == timings.end()) row = timings.insert(row, {name});
    row->waits.push_back(taken.count());
    row->most_work = std::max(row->most_work, work);
}

void press(const QWidget& page, const QString& text) {
    for (QPushButton* button : page.findChildren<QPushButton*>()) {
        if (button->text() == text) return button->click();
    }
    throw std::logic_error("there is no button " + text.toStdString());
}

void visit_pages(desktop::MainWindow& window, const QString& game, Timings& timings) {
    time_step(timings, "open, statistics of all games", [&] { desktop::open_history(window); });
    auto& page = *window.findChild<desktop::Page*>();
    auto& chooser = *page.findChild<QComboBox*>();
    time_step(timings, "statistics of one game",
              [&] { chooser.setCurrentIndex(chooser.findData(game)); });
    time_step(timings, "list of one game", [&] { press(page, "Games"); });
    time_step(timings, "list of all games", [&] { chooser.setCurrentIndex(0); });
    for (QTableView* table : page.findChildren<QTableView*>()) {
        if (table->isVisible())
            time_step(timings, "more of the list", [&] { table->scrollToBottom(); });
    }
    press(page, "Close");
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void measure(const std::filesystem::path& folder, Mix mix, const char* game, int count) {
    constexpr int runs = 9;
    qputenv("XDG_DATA_HOME", folder.c_str());
    qputenv("XDG_CONFIG_HOME", folder.c_str());
    const Archive archive(data_folder());
    fill(archive, mix, count);

    desktop::MainWindow window(UserData::Access::user_folders, scene::Theme::light);
    window.reopen();
    window.show();
    QApplication::processEvents();
    Timings timings;
    for (int run = 0; run < runs; ++run) visit_pages(window, game, timings);
    const Entry last = archive.list("", 1).at(0);
    const Record record = archive.record_of(last.id);
    time_step(timings, "delete a game", [&] { archive.remove(last.id); });
    time_step(timings, "keep a game", [&] { archive.keep(record); });
    time_step(timings, "export all", [&] { export_csv(archive, "", folder / "all.csv"); });

    fmt::print("{}, {} games: ms, median, worst and most processor time\n",
               folder.filename().string(), archive.statistics("").totals.kept);
    for (auto& [name, times, work] : timings) {
        std::ranges::sort(times);
        fmt::print("  {:<32}{:>8.1f}{:>8.1f}{:>8.1f}\n", name, times[times.size() / 2],
                   times.back(), work);
    }
}

}  // namespace
}  // namespace parlour::history

int main(int count, char** arguments) try {
    using namespace parlour::history;
    const auto games = count == 3 ? parlour::parse_integer(arguments[2]) : 100'000;
    if (count < 2 || count > 3 || games.value_or(0) < 1) {
        std::fputs("usage: history_speed SCRATCH_FOLDER [GAMES]\n", stderr);
        return 2;
    }
    const std::filesystem::path folder = std::filesystem::absolute(arguments[1]);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, arguments);
    measure(folder / "seven-games", Mix::many_games, "snake", *games);
    measure(folder / "one-game", Mix::one_game, "four-in-a-row", *games);
    measure(folder / "many-boards", Mix::one_solo_game, "minesweeper", *games);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "history_speed: %s\n", error.what());
    return 1;
}
