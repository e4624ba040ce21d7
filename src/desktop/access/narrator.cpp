#include "desktop/access/narrator.h"

#include "desktop/access/announcer.h"
#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"
#include "desktop/play/game_screen.h"

namespace parlour::desktop {
namespace {

QString scores_in(const scene::Scene& scene) {
    QStringList scores;
    for (const scene::SeatCard& card : scene.seats) {
        if (!card.score.empty()) scores << translated(say("{0}: {1}", card.role, card.score));
    }
    return scores.join(", ");
}

}  // namespace

Narrator::Narrator(GameScreen& screen) : QObject(&screen), screen_(screen) {
    connect(&screen, &GameScreen::changed, this, &Narrator::follow);
    when_screen_reader_starts(*this, [this] { follow(); });
}

void Narrator::follow() {
    if (!screen_reader_active() || !screen_.presenter()) return;
    if (game_ != screen_.presenter()) {
        game_ = screen_.presenter();
        moves_ = game_->table().moves();
        scores_ = status_ = prompt_ = {};
    }
    tell_of_moves();
    // Later, so that a pass is told before the turn that follows it.
    QTimer::singleShot(0, this, &Narrator::tell_of_standing);
}

void Narrator::tell_of_moves() {
    // Enough for all the sealed moves of a round, which are told again as they are opened.
    constexpr std::ptrdiff_t most_told = max_seats;
    const AnyTable& table = game_->table();
    std::vector<ListedMove> moves = table.moves();
    const std::ptrdiff_t same = std::ranges::mismatch(moves, moves_).in1 - moves.begin();
    if (moves.size() < moves_.size()) {
        announce(screen_, translated(say("Taken back")));
    } else {
        const std::ptrdiff_t first = std::max(same, std::ssize(moves) - most_told);
        for (const ListedMove& move : std::span(moves).subspan(first)) {
            const Message mover = display_name(table.players(), move.seat);
            announce(screen_, translated(say("{0}: {1}", mover, move.text)));
        }
    }
    moves_ = std::move(moves);
}

void Narrator::tell_of_standing() {
    if (!game_ || !screen_.isVisible()) return;
    const Timeline& timeline = screen_.board().timeline();
    // The outcome waits for the end of an animation, which may tell its story as the status.
    if (timeline.in_frames() && timeline.scene().prompt.empty()) return;
    const bool in_view = !timeline.in_frames() && game_->cover() == Presenter::Cover::none;
    if (in_view && !game_->real_time()) tell_news(scores_, scores_in(timeline.scene()));
    tell_news(status_, screen_.status());
    if (in_view) tell_news(prompt_, sentence(timeline.scene().prompt));
}

void Narrator::tell_news(QString& told, const QString& text) {
    if (!text.isEmpty() && std::exchange(told, text) != text) announce(screen_, text);
}

}  // namespace parlour::desktop
