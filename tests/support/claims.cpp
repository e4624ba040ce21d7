#include "support/claims.h"

#include <algorithm>
#include <set>
#include <span>

#include <gtest/gtest.h>

#include "core/text.h"

namespace parlour::test {
namespace {

constexpr int most_actions = 120;
constexpr int actions_asked = 3;

/// Whether there was a reason.
bool check_claim(const History& game, const std::string& action, const Checks& checks,
                 std::set<std::string>& used) {
    const Claim claim{Play(game.now().state().clone()), action, explained(game, action)};
    if (claim.reason.empty()) return false;
    const std::string sentence = english(claim.reason);
    EXPECT_NE(sentence.find(action), std::string::npos) << sentence;
    for (const auto& [phrase, holds] : checks) {
        if (claim.reason.pattern.find(phrase) == std::string_view::npos) continue;
        used.insert(phrase);
        EXPECT_TRUE(holds(claim)) << sentence << '\n' << join(rows_of(game), "\n");
    }
    return true;
}

bool has(const std::vector<std::string>& actions, const std::string& action) {
    return std::ranges::count(actions, action) > 0;
}

}  // namespace

bool Play::is_won_by(Seat seat) const {
    return over() && seen().outcome->winners.contains(seat);
}

std::vector<std::string> Play::actions() const {
    return over() ? std::vector<std::string>{} : state_->legal_actions(mover()).value();
}

Play Play::after(std::string_view action) const {
    auto next = state_->clone();
    next->apply(mover(), action, std::nullopt);
    return Play(std::move(next));
}

Play Play::with_turn(Seat seat) const {
    auto next = state_->clone();
    next->edit("to-move:" + std::to_string(seat + 1));
    return Play(std::move(next));
}

std::vector<std::string> Play::wins() const {
    std::vector<std::string> found = actions();
    std::erase_if(found, [this](const auto& action) { return !after(action).is_won_by(mover()); });
    return found;
}

bool Play::forces(Seat seat, int turns, const std::function<bool(const Play&)>& goal) const {
    if (goal(*this)) return true;
    if (over() || turns == 0) return false;
    const bool chooses = mover() % 2 == seat % 2;
    const auto succeeds = [&](const std::string& action) {
        const Play next = after(action);
        const bool ends_turn = chooses && (next.over() || next.mover() != mover());
        return next.forces(seat, ends_turn ? turns - 1 : turns, goal);
    };
    return chooses ? std::ranges::any_of(actions(), succeeds)
                   : std::ranges::all_of(actions(), succeeds);
}

bool Play::forces_win(Seat seat, int turns) const {
    return forces(seat, turns, [seat](const Play& play) { return play.is_won_by(seat); });
}

int Play::final_lead(Seat seat) const {
    if (over()) return score(seat) - score(opponent(seat));
    std::vector<int> leads;
    for (const std::string& action : actions()) leads.push_back(after(action).final_lead(seat));
    return mover() == seat ? std::ranges::max(leads) : std::ranges::min(leads);
}

std::vector<std::string> Claim::names(int index) const {
    std::string list = word(index);
    std::erase(list, ',');
    std::vector<std::string> found;
    for (const auto name : words(list)) {
        if (name != "and") found.emplace_back(name);
    }
    return found;
}

void check_claims(std::string_view game, const std::vector<std::string>& settings, int games,
                  const Checks& checks) {
    std::set<std::string> used;
    Random random(1);
    for (const std::string& setting : settings) {
        SCOPED_TRACE(setting);
        for (int count = 0; count < games; ++count) {
            History history = played(game, setting, "", random.next());
            while (!history.now().over() && history.depth() < most_actions) {
                // Playing moves that have a reason leads to more threats than random play does.
                std::vector<std::string> actions = legal_of(history);
                random.shuffle(actions);
                actions.resize(std::min<std::size_t>(actions.size(), actions_asked));
                std::string action = actions.front();
                for (const std::string& asked : actions) {
                    if (check_claim(history, asked, checks, used)) action = asked;
                }
                history.take({.seat = history.now().to_move().first(), .text = action});
            }
            EXPECT_TRUE(!history.now().over() || threats_in(history).empty());
        }
    }
    for (const auto& check : checks) EXPECT_TRUE(used.contains(check.first)) << check.first;
}

bool wins_by_threats(Play play, const std::vector<std::string>& moves) {
    const Seat seat = play.mover();
    for (const std::string& move : std::span(moves).first(moves.size() - 1)) {
        play = play.after(move);
        std::vector<std::string> replies = play.actions();
        std::erase_if(replies,
                      [&](const auto& reply) { return play.after(reply).forces_win(seat, 1); });
        if (replies.size() != 1 || !play.wins().empty()) return false;
        play = play.after(replies.front());
    }
    return play.after(moves.back()).forces_win(seat, 1);
}

Checks line_checks() {
    return {
        {"wins with", [](const Claim& claim) { return claim.after.is_won_by(claim.seat); }},
        {"who was about to make",
         [](const Claim& claim) {
             const auto loses = [&](const std::string& action) {
                 return action == claim.action || claim.before.after(action).over() ||
                        has(claim.before.after(action).wins(), claim.action);
             };
             return std::ranges::all_of(claim.before.actions(), loses) &&
                    claim.after.wins().empty();
         }},
        {"can still win at",
         [](const Claim& claim) { return has(claim.after.wins(), claim.word(2)); }},
        {"only one can be blocked",
         [](const Claim& claim) {
             return claim.after.forces_win(claim.seat, 1) &&
                    has(claim.after.after(claim.word(1)).wins(), claim.word(2)) &&
                    has(claim.after.after(claim.word(2)).wins(), claim.word(1));
         }},
        {"must answer at",
         [](const Claim& claim) {
             return std::ranges::all_of(claim.after.actions(), [&](const std::string& reply) {
                 return reply == claim.word(2) ||
                        has(claim.after.after(reply).wins(), claim.word(2));
             });
         }},
        {"and you go on with",
         [](const Claim& claim) {
             std::vector<std::string> moves = claim.names(2);
             moves.insert(moves.begin(), claim.action);
             return wins_by_threats(claim.before, moves);
         }},
    };
}

}  // namespace parlour::test
