// Times every frame of play on each game's largest board, 1000 pixels a side, and the wait from a
// click to its first frame while the computer thinks; see docs/performance.md.
// Usage: frame_speed [GAME]...

#include <algorithm>
#include <thread>

#include <QAbstractAnimation>
#include <QApplication>
#include <QDir>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <fmt/core.h>

#include "desktop/board/position_board.h"
#include "desktop/window/main_window.h"
#include "store/system.h"
#include "table/standing.h"

namespace parlour::desktop {
namespace {

constexpr int side = 1000;
constexpr std::size_t frames_wanted = 600;
constexpr Seed seed = 2026;

using Times = std::vector<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

double milliseconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    QApplication::processEvents();
    return Milliseconds(std::chrono::steady_clock::now() - start).count();
}

void report(std::string_view name, Times times) {
    std::ranges::sort(times);
    fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} |\n", name, times.size(),
               times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

/// Runs animations a sixtieth of a second at a time, with no waiting.
class Stepper : public QAnimationDriver {
public:
    void next_frame() {
        ++frames_;
        advance();
    }
    [[nodiscard]] qint64 elapsed() const override { return duration_of_ticks(frames_).count(); }

protected:
    void start() override {
        frames_ = 0;
        QAnimationDriver::start();
    }

private:
    int frames_ = 0;
};

Options largest(const GameModel& game) {
    Settings settings;
    for (const OptionSpec& spec : game.options.specs) {
        const auto* number = std::get_if<NumberOption>(&spec.kind);
        if (number && (spec.name == "size" || spec.name == "width" || spec.name == "height"))
            settings.push_back({std::string(spec.name), number->text(number->max)});
    }
    if (game.id == "minesweeper") settings.push_back({"mines", "400"});
    if (game.id == "labyrinth") settings.push_back({"size", "24"});
    return game.options.resolve(settings);
}

/// The positions of a game between weak computers, which lasts long and fills the board.
std::vector<Observation> positions_of(const GameModel& game, Seed dealt_by) {
    constexpr int most_actions_played = 1500;
    const Record record = new_record(game, largest(game), dealt_by);
    Standing now(record);
    PerSeat<Bot> bots;
    bots.fill(game.bot);
    std::vector<Observation> positions{now.observe(0)};
    while (!now.over() && std::ssize(positions) < most_actions_played) {
        const Seat seat = now.to_move().first();
        const int level = record.start.seat_count == 1 ? 3 : 1;
        Thinking thinking(level, now.action_count(), {.time = Duration(5)}, steady_clock());
        const Step step = now.take({.seat = seat, .text = bots[seat](now.observe(seat), thinking)});
        if (game.pace == Pace::real_time && step.text != tick_action && !now.over())
            now.take({.seat = seat, .text = std::string(tick_action)});
        positions.push_back(now.observe(0));
    }
    return positions;
}

/// A move's first frame includes making its scene. The last moves are the ones that are timed.
Times frame_times(const Game& game, Stepper& stepper) {
    using Motion = PositionBoard::Motion;
    const bool real_time = game.model.pace == Pace::real_time;
    const std::size_t timed_moves = real_time ? frames_wanted : 40;
    PositionBoard board(game, {});
    board.resize(side, side);
    board.show();
    Times times;
    for (Seed dealt_by = seed; times.size() < frames_wanted; ++dealt_by) {
        const auto positions = positions_of(game.model, dealt_by);
        std::size_t index = positions.size() - std::min(positions.size(), timed_moves);
        milliseconds_for([&] { board.show_position(positions[index]); });
        while (++index < positions.size()) {
            const bool runs = real_time && !positions[index].outcome;
            times.push_back(milliseconds_for([&] {
                board.show_position(positions[index], runs ? Motion::cut : Motion::animate);
            }));
            QApplication::processEvents();
            while (stepper.isRunning())
                times.push_back(milliseconds_for([&] { stepper.next_frame(); }));
        }
    }
    return times;
}

/// Notes when the board is next painted with other items than it has now.
class ChangeWatch : public QObject {
public:
    explicit ChangeWatch(BoardWidget& board) : board_(board), before_(board.timeline().items()) {
        board.installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint || painted_at || board_.timeline().items() == before_)
            return false;
        watched->event(event);
        painted_at = std::chrono::steady_clock::now();
        return true;
    }

    std::optional<std::chrono::steady_clock::time_point> painted_at;

private:
    BoardWidget& board_;
    scene::Items before_;
};

/// In the real window, while level 6 searches on as many threads as the app gives it.
Times click_times(const Game& game) {
    std::stop_source stop;
    std::jthread computer([&] {
        const Standing start(
            new_record(find_game("go").model, largest(find_game("go").model), seed));
        const Budget budget{
            .time = std::chrono::hours(1),
            .threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
            .run_at_once = run_on_threads};
        while (!stop.stop_requested()) {
            Thinking thinking(highest_level, seed, budget, steady_clock(), stop.get_token());
            Bot(find_game("go").model.bot)(start.observe(0), thinking);
        }
    });

    MainWindow window(UserData::Access::user_folders);
    Record record = new_record(game.model, largest(game.model), seed);
    record.players.assign(record.players.size(), {});
    window.open_position(record, {.source = std::string(game.model.id), .players = {"human"}});
    window.show();
    auto& board = *window.findChild<BoardWidget*>();
    Times times;
    Random random(seed);
    for (int tried = 0; tried < 200; ++tried) {
        board.timeline().skip();
        if (board.timeline().scene().targets.empty()) break;
        board.timeline().play({.scene = board.timeline().scene(), .glides = false});
        QApplication::processEvents();
        const scene::Target target = random.pick(board.timeline().scene().targets);
        const QPointF place = board.viewport().to_logical(target.box.centre());
        const ChangeWatch watch(board);
        const auto clicked_at = std::chrono::steady_clock::now();
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent click(type, place, place, Qt::LeftButton, Qt::LeftButton, {});
            QApplication::sendEvent(&board, &click);
        }
        QApplication::processEvents();
        // A click on a taken place changes nothing.
        if (watch.painted_at) times.push_back(Milliseconds(*watch.painted_at - clicked_at).count());
    }
    stop.request_stop();
    return times;
}

}  // namespace
}  // namespace parlour::desktop

int main(int count, char** words) try {
    using namespace parlour;
    using namespace parlour::desktop;
    const QTemporaryDir folder(QDir::current().filePath("frame-speed"));
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
    const QApplication app(count, words);
    const QStringList chosen = QApplication::arguments().mid(1);
    const auto is_chosen = [&](std::string_view id) {
        return chosen.empty() || chosen.contains(QString::fromUtf8(id));
    };

    fmt::print("| Click in | Clicks | Median, ms | 99th percentile | Longest |\n");
    for (const char* id : {"gomoku", "go", "dots-and-boxes"}) {
        if (is_chosen(id)) report(id, click_times(find_game(id)));
    }
    fmt::print("| Game | Frames | Median, ms | 99th percentile | Longest |\n");
    const MainWindow sets_the_theme(UserData::Access::none);
    Stepper stepper;
    stepper.install();
    for (const Game& game : catalog()) {
        if (is_chosen(game.model.id)) report(game.model.id, frame_times(game, stepper));
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
