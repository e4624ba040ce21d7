#pragma once

#include "core/form.h"
#include "table/state.h"

namespace parlour {

/// A Sight cannot be rebuilt from the moves, so it must say how to send it to another program.
/// Reading starts from the sight of another game with the same options.
template <class Sight>
concept ListsFields = requires(Sight sight, const Form& form) {
    sight.fields(form);
    { sight.ended() } -> std::same_as<bool>;
};

/// For rules with a faster way to perft than playing each action, for some positions.
template <class R>
concept CountsSequences = requires(const R rules, int length) {
    { rules.count_sequences(length) } -> std::same_as<std::optional<std::uint64_t>>;
};

/// The one adapter from a game's own Rules to State. It supplies whatever they leave out.
template <Rules R>
class StateOf final : public State {
public:
    explicit StateOf(const Start& start) : rules_(start), seat_count_(start.seat_count) {}

    [[nodiscard]] std::unique_ptr<State> clone() const override {
        return std::make_unique<StateOf>(*this);
    }
    [[nodiscard]] bool equals(const State& other) const override {
        const auto* same_game = dynamic_cast<const StateOf*>(&other);
        return same_game != nullptr && same_game->rules_ == rules_;
    }

    [[nodiscard]] SeatSet to_move() const override { return rules_.to_move(); }

    [[nodiscard]] Observation observe(Viewer viewer) const override {
        Observation seen{viewer, rules_.to_move(), Scores(seat_count_), rules_.outcome()};
        if constexpr (KeepsScores<R>) seen.scores = rules_.scores();
        if constexpr (KeepsSecrets<R>) {
            using Sight = decltype(rules_.observe(viewer));
            seen.sight = std::make_shared<SightOf<Sight>>(rules_.observe(viewer));
        } else {
            seen.sight = std::make_shared<SightOf<R>>(rules_);
        }
        return seen;
    }

    [[nodiscard]] bool keeps_secrets() const override { return KeepsSecrets<R>; }

    void write_sight(const Observation& seen, const Form& form) const override {
        if constexpr (KeepsSecrets<R>) {
            using Sight = decltype(rules_.observe(spectator));
            static_assert(ListsFields<Sight>);
            Sight copy = seen.as<Sight>();
            copy.fields(form);
        } else {
            throw std::logic_error("these rules are their own sight");
        }
    }

    [[nodiscard]] std::shared_ptr<const AnySight> read_sight(const Form& form,
                                                             SeatSet movers) const override {
        if constexpr (KeepsSecrets<R>) {
            auto sight = rules_.observe(spectator);
            sight.fields(form);
            form.require(movers.empty() || !sight.ended(),
                         say("of a game that goes on, since somebody is to move"));
            return std::make_shared<SightOf<decltype(sight)>>(std::move(sight));
        }
        throw std::logic_error("these rules are their own sight");
    }

    [[nodiscard]] bool clock_runs() const override {
        if constexpr (HoldsClock<R>) return rules_.clock_runs();
        return true;
    }

    [[nodiscard]] int sealed_count() const override {
        if constexpr (SealsActions<R>) return rules_.sealed_count();
        return 0;
    }

    [[nodiscard]] std::optional<std::vector<std::string>> legal_actions(Seat seat) const override {
        if constexpr (ListsActions<R>) {
            const auto legal = rules_.legal_actions(seat);
            std::vector<std::string> names;
            names.reserve(legal.size());
            for (const auto& action : legal) names.push_back(rules_.notation(action));
            return names;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string random_action(Seat seat, Random& random) const override {
        return rules_.notation(draw_action(rules_, seat, random));
    }

    [[nodiscard]] bool must_pass(Seat seat) const override {
        if constexpr (ListsActions<R>) {
            const auto legal = rules_.legal_actions(seat);
            return legal.size() == 1 && rules_.notation(legal[0]) == pass_action;
        }
        return false;
    }

    Applied apply(Seat seat, std::string_view text,
                  std::optional<std::string_view> recorded_deal) override {
        const Action action = rules_.parse(text);
        if (auto refusal = rules_.check(seat, action)) throw Error(std::move(*refusal));
        Applied applied{rules_.notation(action), deal(rules_, action, recorded_deal)};
        rules_.play(seat, action);
        return applied;
    }

    void edit(std::string_view text) override {
        if constexpr (Editable<R>) {
            rules_.edit(text);
        } else {
            throw Error(say("positions of this game cannot be set up by hand"));
        }
    }

    std::optional<SeatSet> withdraw(Seat seat) override {
        if constexpr (Withdrawable<R>) return rules_.withdraw(seat);
        SeatSet others = SeatSet::all(seat_count_);
        others.erase(seat);
        return others;
    }

    [[nodiscard]] int random_game(Random& random, int most) const override {
        R rules = rules_;
        int count = 0;
        for (SeatSet movers; count < most && !(movers = rules.to_move()).empty(); ++count) {
            const Action action = draw_action(rules, movers.first(), random);
            if constexpr (HasReckoning<R>) {
                if (rules.needs_deal(action)) return count + 1;
            }
            deal(rules, action, std::nullopt);
            rules.play(movers.first(), action);
        }
        return count;
    }

    [[nodiscard]] std::uint64_t perft(int depth) const override {
        if constexpr (CountsSequences<R>) {
            if (const auto count = rules_.count_sequences(depth)) return *count;
        }
        if constexpr (ListsActions<R>) return depth == 0 ? 1 : count_sequences(rules_, depth);
        throw Error(say("this game has too many actions to list, so they cannot be counted"));
    }

private:
    using Action = R::Action;

    static Action draw_action(const R& rules, Seat seat, Random& random) {
        if constexpr (SamplesActions<R>) {
            return rules.random_action(seat, random);
        } else {
            return random.pick(rules.legal_actions(seat));
        }
    }

    static std::string deal(R& rules, const Action& action,
                            std::optional<std::string_view> recorded) {
        if constexpr (DealsInPlay<R>) {
            if (rules.needs_deal(action)) {
                std::string dealt = recorded ? std::string(*recorded) : rules.make_deal(action);
                rules.take_deal(action, dealt);
                return dealt;
            }
        }
        return {};
    }

    static std::uint64_t count_sequences(const R& rules, int depth) {
        if (rules.to_move().empty()) return 0;
        if constexpr (HasReckoning<R>) {
            if (rules.in_reckoning()) return 0;
        }
        const Seat seat = rules.to_move().first();
        const auto legal = rules.legal_actions(seat);
        if (depth == 1) return legal.size();
        std::uint64_t count = 0;
        R next = rules;
        for (const auto& action : legal) {
            deal(next, action, std::nullopt);
            next.play(seat, action);
            count += count_sequences(next, depth - 1);
            next = rules;  // Assigning reuses its memory.
        }
        return count;
    }

    R rules_;
    int seat_count_;
};

/// For GameModel::start.
template <Rules R>
std::unique_ptr<State> start_with(const Start& start) {
    return std::make_unique<StateOf<R>>(start);
}

}  // namespace parlour
