#include "games/go/bot.h"

#include "games/common/goban/instinct.h"
#include "games/go/appraisal.h"

namespace parlour::go {
namespace {

using namespace goban;
using search::Candidate;
using search::Candidates;
using search::Verdict;

constexpr Ladder ladder{{
    {.playouts = 0, .noise = 0.22F, .oversight = 55},
    {.playouts = 0, .noise = 0.08F, .oversight = 8},
    {.playouts = 60, .noise = 0.04F},
    {.playouts = 220, .noise = 0.02F},
    {.playouts = 900, .noise = 0.01F},
    {.playouts = most_playouts, .noise = 0.01F},
}};

/// Fewer playouts cannot tell a flaw inside a territory from noise.
constexpr int playouts_to_find_flaws = 500;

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
    Turn(const Position& position, Thinking& thinking)
        : position_(position),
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
        thinking_.report_outlook(0);
        const bool after_pass = position_.board().passes() > 0;
        if (after_pass || is_well_begun() || moves.empty()) {
            appraisal_.emplace(position_, thinking_);
            thinking_.report_outlook(appraisal_->outlook());
            if (after_pass && appraisal_->is_finished(moves)) return nowhere;
            hold_back_idle(moves);
        }
        const Spot move = moves.size() == 1 ? moves.front().move : search_among(moves);
        if (move != nowhere && is_well_begun() && appraisal_->is_hopeless() && !sees_a_chance_) {
            thinking_.concede();
        }
        return move;
    }

private:
    /// Until then nothing is settled, and a handicap may look like a lost game.
    [[nodiscard]] bool is_well_begun() const {
        const Board& board = position_.board();
        const auto empty = std::ranges::count(board.stones().values(), Mark::none);
        const int taken = board.prisoners(black) + board.prisoners(white);
        return 4 * (board.size().area() - empty + taken) >= board.size().area();
    }

    [[nodiscard]] bool is_idle(Spot move) const {
        return move != nowhere && appraisal_ && appraisal_->is_idle(cell_of(move));
    }

    /// Leaves the pass as the natural move once all others are idle.
    void hold_back_idle(Candidates& moves) const {
        constexpr float reluctance = 0.15F;
        const auto idle = [this](const Candidate& candidate) { return is_idle(candidate.move); };
        if (std::ranges::all_of(moves, idle)) moves.push_back({nowhere, 2 * reluctance});
        if (skill_.playouts < playouts_to_find_flaws) std::erase_if(moves, idle);
        for (Candidate& candidate : moves) {
            if (idle(candidate)) candidate.bias -= reluctance;
        }
    }

    Spot search_among(const Candidates& moves) {
        constexpr double clear_gain = 0.12;
        constexpr double fair_chance = 0.3;
        constexpr int enough_visits = 30;
        search::MonteCarlo search(game_, moves);
        search.run(skill_.playouts, thinking_);
        const std::vector<Verdict> verdicts = search.verdicts();
        const Verdict& best = verdicts.front();
        const Verdict& useful = *std::ranges::find_if_not(
            verdicts, [this](const Verdict& verdict) { return is_idle(verdict.move); });
        if (best.visits < enough_visits) return useful.move;
        thinking_.report_outlook(2 * best.reward - 1);
        sees_a_chance_ = best.reward >= fair_chance;
        return best.reward > useful.reward + clear_gain ? best.move : useful.move;
    }

    const Position& position_;
    Thinking& thinking_;
    const Skill& skill_;
    Simulation game_;
    std::optional<Appraisal> appraisal_;
    bool sees_a_chance_ = false;
};

}  // namespace

std::string choose_action(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    if (position.in_reckoning()) return position.notation(answer_in_count(position, thinking));
    const Move move = move_of(Turn(position, thinking).choose());
    return position.notation(move ? Action{Action::Kind::stone, *move}
                                  : Action{Action::Kind::pass});
}

}  // namespace parlour::go
