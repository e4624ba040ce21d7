#include "cli/network/shared_game.h"

#include <algorithm>
#include <array>
#include <ostream>

#include <unistd.h>

#include "cli/terminal/dialogue.h"
#include "core/text.h"
#include "formats/board_text.h"
#include "table/commentary.h"
#include "table/move_text.h"

namespace parlour::cli {
namespace {

constexpr std::size_t most_unread = 1 << 20;
constexpr std::string_view word_list =
    "Type a move, or: draw, undo or pause to ask for one; yes or no to answer; resume, resign or "
    "quit.";

Message awaited(const net::SharedTable& table) {
    if (table.over()) return {};
    if (table.is_asked())
        return say("{0}. Type yes or no",
                   net::motion_text(*table.company().motion, table.players()));
    if (!table.paused()) return {};
    const AnyTable::Hold hold = table.hold();
    return hold.may_resume ? say("Paused. Type resume when you are ready") : hold.reason;
}

}  // namespace

SharedGame::SharedGame(net::SharedTable& table, const Console& console, bool typed,
                       std::function<void()> wake)
    : table_(table),
      console_(console),
      typed_(typed && !people(table.players()).empty()),
      wake_(std::move(wake)) {
    console_.out << english(table_.game().name) << " (" << table_.options().brief_text() << ")\n";
    if (!typed_) return;
    console_.out << wrapped(word_list);
    notifier_.emplace(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&*notifier_, &QSocketNotifier::activated, [this] { read_input(); });
}

void SharedGame::read_input() {
    std::array<char, 4096> bytes{};
    const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
    input_ended_ = count <= 0 || buffer_.size() > most_unread;
    buffer_.add(input_ended_ ? "\n" : std::string(bytes.data(), count));
    if (input_ended_) notifier_->setEnabled(false);
    wake_();
}

std::optional<Seat> SharedGame::seat_to_move() const {
    const auto seat = table_.seat_on_clock();
    return seat && !table_.paused() && table_.players()[*seat].is_person() ? seat : std::nullopt;
}

bool SharedGame::needs_answer() const {
    return seat_to_move() || table_.is_asked() || (table_.paused() && table_.hold().may_resume);
}

void SharedGame::advance(bool awaits_host) {
    tell_news();
    // Lines from a file or a pipe wait for their turn.
    const bool is_live = isatty(STDIN_FILENO) == 1;
    if (!typed_ || left_ || table_.over() || (!is_live && (awaits_host || !needs_answer()))) return;
    const auto line = buffer_.take();
    if (!line) {
        left_ = input_ended_;
        return;
    }
    try {
        if (!trimmed(*line).empty()) obey(lower_case(trimmed(*line)));
    } catch (const Error& refusal) {
        console_.out << "Sorry, " << refusal.what() << ".\n" << std::flush;
    }
    wake_();
}

void SharedGame::tell_news() {
    std::vector<ListedMove> moves = table_.moves();
    board_is_news_ = board_is_news_ || moves != told_moves_;
    for (auto move = std::ranges::mismatch(moves, told_moves_).in1; move != moves.end(); ++move) {
        console_.out << english(
                            say("{0}: {1}", display_name(table_.players(), move->seat), move->text))
                     << '\n';
    }
    told_moves_ = std::move(moves);
    const Viewer viewer = typed_ ? seat_to_move() : spectator;
    if ((viewer || table_.over()) && std::exchange(board_is_news_, false)) show(viewer);

    const Message wait = typed_ || !table_.hold().may_resume ? awaited(table_) : Message{};
    if (std::exchange(told_wait_, wait) != wait && !wait.empty())
        console_.out << english(wait) << '\n';
    console_.out.flush();
}

void SharedGame::show(Viewer viewer) const {
    const Observation seen = table_.observe(viewer);
    console_.out << '\n'
                 << position_text(seen)
                 << english(status_text(seen, table_.players(), table_.game())) << '\n';
}

void SharedGame::obey(const std::string& line) {
    const Seat seat = seat_to_move().value_or(people(table_.players()).first());
    Refusal refusal;
    if (const auto proposal = net::parse_proposal(line)) {
        refusal = table_.propose(*proposal);
    } else if (line == "yes" || line == "no") {
        if (!table_.is_asked()) throw Error(say("nothing has been asked of you"));
        table_.answer(line == "yes");
    } else if (line == "resume") {
        table_.resume();
    } else if (is_quit(line)) {
        left_ = true;
    } else if (line == "help" || line == "?") {
        console_.out << wrapped(word_list);
    } else {
        const TypedMove move = parse_typed_move(line);
        const Seat mover = move.seat.value_or(seat);
        refusal = move.is_resignation() ? table_.resign(mover) : table_.submit(mover, move.action);
        const bool hides =
            table_.game().pace == Pace::secret_turns && people(table_.players()).size() > 1;
        if (!refusal && hides) clear_screen(console_);
    }
    if (refusal) throw Error(*refusal);
}

}  // namespace parlour::cli
