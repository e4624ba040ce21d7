#include "games/go/engine/survey.h"

namespace parlour::go {
namespace {

/// A group that dies in this percentage of playouts is dead.
constexpr int mostly = 60;

}  // namespace

Survey::Survey(const Position& position)
    : stones_(position.board().stones()),
      groups_(goban::groups_of(stones_)),
      start_(position),
      holds_(stones_.size()) {}

Survey Survey::quick(const Position& position, int playouts, Thinking& thinking) {
    constexpr int fewest_playouts = 16;
    Survey survey(position);
    for (int done = 1; done <= playouts; ++done) {
        const int moves = survey.add_playout(thinking.random());
        if (!thinking.spend(moves) && done >= fewest_playouts) break;
    }
    return survey;
}

Survey Survey::for_count(const Position& position) {
    constexpr int most_moves = 80'000;
    constexpr int playouts_a_look = 16;
    const int most_playouts = std::min(4 * position.board().size().area(), 400);
    Survey survey(position);
    // Who passed last must make no difference.
    survey.start_.play(goban::nowhere);
    if (survey.start_.mover() != goban::black) survey.start_.play(goban::nowhere);
    Random random(0);
    for (int moves = 0; moves < most_moves && survey.playouts_ < most_playouts;) {
        moves += survey.add_playout(random);
        if (survey.playouts_ % playouts_a_look == 0 && survey.is_conclusive()) break;
    }
    return survey;
}

bool Survey::is_conclusive() const {
    // Three standard errors of a percentage are at most this, over the root of the playouts.
    constexpr int doubt = 150;
    return std::ranges::all_of(groups_, [this](const goban::Block& group) {
        const int gap = death_rate(group) - mostly;
        return gap * gap * playouts_ > doubt * doubt;
    });
}

int Survey::add_playout(Random& random) {
    Simulation game = start_;
    if (playouts_++ % 2 == 1) game.play(goban::nowhere);
    search::Trace trace;
    const double reward = game.play_out(random, trace);
    blacks_rewards_ += reward;
    if (reward >= 0.5) ++wins_[goban::black];
    if (reward <= 0.5) ++wins_[goban::white];
    for (const Cell point : stones_.size()) ++holds_[point][game.owner(goban::spot_of(point))];
    return static_cast<int>(trace.size());
}

int Survey::hold(Seat seat, Cell point) const {
    return 100 * holds_[point][seat] / playouts_;
}

int Survey::death_rate(const goban::Block& group) const {
    int sum = 0;
    for (const Cell stone : group.points) sum += hold(opponent(seat_of(group.mark)), stone);
    return sum / static_cast<int>(group.points.size());
}

double Survey::mean_reward(Seat seat) const {
    const double blacks = blacks_rewards_ / playouts_;
    return seat == goban::black ? blacks : 1 - blacks;
}

CellSet Survey::dead_stones() const {
    CellSet dead(stones_.size());
    for (const goban::Block& group : groups_) {
        if (death_rate(group) < mostly) continue;
        for (const Cell stone : group.points) dead.insert(stone);
    }
    return dead;
}

}  // namespace parlour::go
