#include "soak/random_game.h"

#include <fmt/core.h>

#include "soak/audit.h"
#include "support/long_run/require.h"
#include "support/random_play.h"

namespace parlour::test {
namespace {

constexpr int percent_anywhere = 50;
constexpr int percent_resigning = 5;
constexpr int most_refused_deals = 50;

class RandomGame {
public:
    RandomGame(const Game& game, Record start, Seed seed, bool thorough)
        : game_(game), history_(std::move(start)), random_(seed), thorough_(thorough) {}

    /// False if a deal that is made in play has refused the options.
    bool play() {
        const bool resigns = random_.percent(percent_resigning);
        audit_position();
        for (int until_audit = 0; !history_.now().over(); --until_audit) {
            if (until_audit > 0) {
                if (!take_step()) return false;
                continue;
            }
            const Standing before = history_.now();
            if (resigns && random_.percent(25)) {
                resign();
            } else if (!take_step()) {
                return false;
            }
            audit_position();
            if (thorough_) audit_view(game_, before, history_, random_);
            // The gaps grow with the game, so that a long one is looked at in all its stages.
            until_audit = random_.between(1, 8 + 2 * history_.now().action_count());
        }
        audit_position();
        audit_replay(history_);
        return true;
    }

    void count_in(Tally& tally) const {
        const Step::Kind last = history_.step(history_.length() - 1).kind;
        tally.ended += last == Step::Kind::action ? 1 : 0;
        tally.resigned += last == Step::Kind::resignation ? 1 : 0;
        tally.capped += last == Step::Kind::length_cap ? 1 : 0;
        tally.actions += history_.now().action_count();
    }

    /// Undoes and redoes the finished game, and then saves it with a variation.
    void look_back() {
        const Standing end = history_.now();
        const int length = history_.length();
        history_.go_to(length - 1);
        const Standing before_end = history_.now();
        history_.go_to(length);
        require(same_standing(history_.now(), end), "undo and redo lead to another end");
        audit_view(game_, before_end, history_, random_);
        audit_save(history_);

        const Moment moment = random_.pick(moments_);
        history_.go_to(moment.depth);
        require(same_standing(history_.now(), moment.standing), "undo leads to another state");
        gone_ = moment.gone;
        for (int steps = random_.below(4); steps > 0 && !history_.now().over(); --steps) {
            if (!take_step()) break;
        }
        audit_save(history_);
    }

    [[nodiscard]] int action_count() const { return history_.now().action_count(); }

private:
    struct Moment {
        int depth;
        Standing standing;
        SeatSet gone;
    };

    bool take_step() {
        const Step step = random_step(history_, random_);
        try {
            history_.take(step);
        } catch (const Error& error) {
            if (!history_.now().state().clock_runs()) return false;
            throw BrokenInvariant(fmt::format("{} is refused: {}", step.text, error.what()));
        }
        require(history_.step(history_.depth() - 1).text == step.text,
                "an action is recorded in another spelling");
        const bool too_long =
            action_count() >= game_.model.length_cap || history_.record().tree.size() >= most_steps;
        if (too_long && !history_.now().over()) history_.take({.kind = Step::Kind::length_cap});
        if (thorough_) audit_result(history_, gone_);
        return true;
    }

    void resign() {
        const Seat seat = random_.below(history_.record().start.seat_count);
        if (gone_.contains(seat)) return;
        history_.take({.kind = Step::Kind::resignation, .seat = seat});
        gone_.insert(seat);
    }

    void audit_position() {
        audit_result(history_, gone_);
        audit_listed_actions(history_, thorough_ ? 400 : 2, random_);
        audit_refusal(history_, random_);
        if (!thorough_) return;
        audit_viewers(history_);
        // A run of ticks is one step, and may still grow.
        const int depth = history_.depth();
        if (depth == 0 || history_.step(depth - 1).text != tick_action) {
            moments_.push_back({depth, history_.now(), gone_});
        }
    }

    const Game& game_;
    History history_;
    Random random_;
    bool thorough_;
    SeatSet gone_;
    std::vector<Moment> moments_;
};

std::optional<Record> dealt_record(const GameModel& model, const Options& options, Seed seed) {
    try {
        return new_record(model, options, seed);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// False if no board could be dealt.
bool play_with(const Game& game, const Options& options, Seed seed, bool thorough, Tally& tally) {
    std::optional<Record> start = dealt_record(game.model, options, seed);
    if (!start) return false;
    RandomGame played(game, std::move(*start), mix(seed), thorough);
    try {
        if (!played.play()) return false;
        played.count_in(tally);
        if (thorough) played.look_back();
    } catch (const std::exception& fault) {
        throw BrokenInvariant(fmt::format("{}\n  after {} actions, with seed {} and {}",
                                          fault.what(), played.action_count(), seed,
                                          options.text()));
    }
    return true;
}

}  // namespace

void play_random_game(const Game& game, Seed seed, bool thorough, Tally& tally) {
    Random random(seed);
    for (int tries = 0; tries < most_refused_deals; ++tries) {
        const Options options = random_options(game.model.options, random, percent_anywhere);
        if (play_with(game, options, random.next(), thorough, tally)) return;
        ++tally.refused_deals;
    }
    throw BrokenInvariant("the dealer refuses nearly all options");
}

}  // namespace parlour::test
