#include "games/go/bot.h"

#include "games/common/goban/instinct.h"
#include "games/go/engine/prior.h"
#include "games/go/engine/stakes.h"

namespace parlour::go {
namespace {

using namespace goban;
using search::Candidate;
using search::Candidates;
using search::Verdict;

constexpr Ladder ladder{{
    {.playouts = 0, .noise = 0.22F, .oversight = 55},
    {.playouts = 0, .noise = 0.38F, .oversight = 20},
    {.playouts = 36, .noise = 0.1F},
    {.playouts = 150, .noise = 0.02F},
    {.playouts = 900, .noise = 0.01F},
    {.playouts = most_playouts, .noise = 0.01F},
}};

using Search = search::MonteCarlo<Simulation>;

}  // namespace

struct Recollection {
    Position position;
    Spot move;
    std::unique_ptr<const Search> search;

    /// Whether its move and one reply have led to `now`.
    [[nodiscard]] bool leads_to(const Position& now) const {
        Board board = position.board();
        if (board.size() != now.board().size() || position.terms() != now.terms()) return false;
        board.play(move_of(move));
        const Move reply = now.board().last_move();
        if (reply && !board.allows(*reply)) return false;
        board.play(reply);
        return board == now.board() && position.crosses().has_value() == now.crosses().has_value();
    }
};

namespace {

/// Fewer playouts cannot tell a flaw inside a territory from noise.
constexpr int playouts_to_find_flaws = 500;
/// With fewer, a move's reward says little.
constexpr int enough_visits = 30;

/// It puts right any change to the proposal that harms it and is plainly wrong. Every change that
/// it makes goes back towards the proposal, so two computers always come to agree.
Action answer_in_count(const Position& position, Thinking& thinking) {
    constexpr int plainly_alive = 45;
    constexpr int plainly_dead = 65;
    const Reckoning& reckoning = *position.reckoning();
    const int lead =
        Count(position.board(), reckoning.proposed(), position.terms()).lead(reckoning.mover());
    thinking.report_outlook(std::clamp(lead, -1, 1));
    if (reckoning.dead() == reckoning.proposed()) return {Action::Kind::accept};

    const Survey survey = Survey::for_count(position);
    for (const Block& group : groups_of(position.board().stones())) {
        const Cell stone = group.points.front();
        const bool dead = reckoning.dead().contains(stone);
        const bool own = seat_of(group.mark) == reckoning.mover();
        if (dead == reckoning.proposed().contains(stone) || dead != own) continue;
        const int rate = survey.death_rate(group);
        if (own ? rate <= plainly_alive : rate >= plainly_dead)
            return {Action::Kind::toggle, stone};
    }
    return {Action::Kind::accept};
}

/// One decision during play.
class Turn {
public:
    Turn(const Position& position, std::shared_ptr<const Recollection> earlier, Thinking& thinking)
        : position_(position),
          earlier_(std::move(earlier)),
          thinking_(thinking),
          skill_(ladder.at(thinking.level() - lowest_level)),
          game_(position) {}

    Spot choose() {
        Candidates moves =
            rated_first_moves(game_.board(), Sacrifices::to_kill, skill_, thinking_.random());
        // Even where the rules allow a repetition, it could only make the game endless.
        std::erase_if(moves, [&](const Candidate& candidate) {
            return position_.past().is_repeated_by(position_.board(), cell_of(candidate.move));
        });
        if (thinking_.level() > lowest_level) apply_prior(moves, game_.board(), learnt_weights());
        thinking_.report_outlook(0);
        const bool after_pass = position_.board().passes() > 0;
        if (after_pass || is_well_begun() || moves.empty()) {
            stakes_.emplace(position_, thinking_);
            thinking_.report_outlook(stakes_->outlook());
            if (after_pass && stakes_->is_finished(moves)) return nowhere;
            hold_back_idle(moves);
        }
        const Spot move = moves.size() == 1 ? moves.front().move : search_among(moves);
        if (move != nowhere && is_well_begun() && stakes_->is_hopeless() && !sees_a_chance_) {
            thinking_.concede();
        }
        return move;
    }

    [[nodiscard]] std::unique_ptr<const Search> take_search() { return std::move(search_); }

private:
    /// Until then nothing is settled, and a handicap may look like a lost game.
    [[nodiscard]] bool is_well_begun() const {
        const Board& board = position_.board();
        const auto empty = std::ranges::count(board.stones().values(), Mark::none);
        const int taken = board.prisoners(black) + board.prisoners(white);
        return 4 * (board.size().area() - empty + taken) >= board.size().area();
    }

    [[nodiscard]] bool is_idle(Spot move) const {
        return move != nowhere && stakes_ && stakes_->is_idle(cell_of(move));
    }

    /// Leaves the pass as the natural move once all others are idle.
    void hold_back_idle(Candidates& moves) const {
        constexpr float reluctance = 0.25F;
        constexpr float eagerness_to_pass = 0.3F;
        const auto idle = [this](const Candidate& candidate) { return is_idle(candidate.move); };
        if (std::ranges::all_of(moves, idle)) moves.push_back({nowhere, eagerness_to_pass});
        if (skill_.playouts < playouts_to_find_flaws) std::erase_if(moves, idle);
        for (Candidate& candidate : moves) {
            if (idle(candidate)) candidate.bias -= reluctance;
        }
    }

    void run_search(const Candidates& moves) {
        search::TreePolicy policy = Simulation::tree_policy;
        // No playout passes early, so only this guess gets the pass a fair trial in a won game.
        if (stakes_) policy.first_guess = static_cast<float>(stakes_->mean_reward());
        // The earlier tree has the other half.
        const std::size_t bytes =
            std::min(tree_bytes(skill_, game_.board(), thinking_), thinking_.budget().memory / 2);
        search_ = std::make_unique<Search>(game_, moves, bytes, policy);
        if (earlier_ && earlier_->leads_to(position_)) {
            search_->inherit(*earlier_->search,
                             std::array{earlier_->move, game_.board().last_move()}, thinking_);
        }
        earlier_.reset();
        search_->run(skill_.playouts, thinking_);
    }

    /// Whether an idle move mends or finds a flaw, rather than just soothing the playouts.
    [[nodiscard]] bool is_needed(const Verdict& idle, const Verdict& useful) const {
        if (useful.visits < enough_visits) return true;
        // Scored by territory, a needless stone costs a point.
        const double clear_gain = position_.terms().scoring == Scoring::area ? 0.05 : 0.12;
        return idle.reward > useful.reward + clear_gain;
    }

    Spot search_among(const Candidates& moves) {
        constexpr double fair_chance = 0.3;
        run_search(moves);
        const std::vector<Verdict> verdicts = search_->verdicts();
        const Verdict& best = verdicts.front();
        const Verdict& useful = *std::ranges::find_if_not(
            verdicts, [this](const Verdict& verdict) { return is_idle(verdict.move); });
        if (best.visits < enough_visits) return useful.move;
        thinking_.report_outlook(2 * best.reward - 1);
        sees_a_chance_ = best.reward >= fair_chance;
        return is_needed(best, useful) ? best.move : useful.move;
    }

    const Position& position_;
    std::shared_ptr<const Recollection> earlier_;
    Thinking& thinking_;
    const Skill& skill_;
    Simulation game_;
    std::optional<Stakes> stakes_;
    std::unique_ptr<Search> search_;
    bool sees_a_chance_ = false;
};

}  // namespace

std::string Computer::operator()(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    if (position.in_reckoning()) return position.notation(answer_in_count(position, thinking));
    // The lower levels must repeat, whatever went before.
    const bool remembers = thinking.level() == highest_level;
    Turn turn(position, remembers ? std::move(earlier_) : nullptr, thinking);
    const Spot move = turn.choose();
    if (auto search = turn.take_search(); search && remembers) {
        earlier_ = std::make_shared<Recollection>(Recollection{position, move, std::move(search)});
    }
    return position.notation(move != nowhere ? Action{Action::Kind::stone, cell_of(move)}
                                             : Action{Action::Kind::pass});
}

}  // namespace parlour::go
