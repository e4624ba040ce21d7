#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "core/options.h"
#include "core/outcome.h"
#include "core/random.h"

/// What a game's rules must offer, and what they may. Rules are a plain value: they can be copied
/// and compared, and all their chance comes from a Random that they hold.
namespace parlour {

/// Everything that a game starts from.
struct Start {
    Options options;
    int seat_count = 0;
    Seed seed = 0;
    /// What the game's dealer laid out, if it has one. It may come from a damaged file, so the
    /// rules check it and throw Error.
    std::string deal;
    /// Lower than the game's newest when an old save is replayed.
    int rules_version = 1;
};

/// The part that does not depend on how turns are taken.
template <class R>
concept Playable =
    std::copyable<R> && std::equality_comparable<R> && std::constructible_from<R, const Start&> &&
    requires(const R rules, Seat seat, R::Action action, std::string_view text) {
        // Who may act now; empty exactly when the game is over.
        { rules.to_move() } -> std::same_as<SeatSet>;
        { rules.outcome() } -> std::same_as<std::optional<Outcome>>;
        // Gets lower-case text, and throws Error if it is not this game's notation.
        { rules.parse(text) } -> std::same_as<typename R::Action>;
        { rules.notation(action) } -> std::same_as<std::string>;
        // Is asked only about a seat in to_move().
        { rules.check(seat, action) } -> std::same_as<Refusal>;
    };

/// Lists what a seat in to_move() may do.
template <class R>
concept ListsActions = requires(const R rules, Seat seat) {
    { *rules.legal_actions(seat).begin() } -> std::convertible_to<typename R::Action>;
};

/// The alternative where the list would be huge.
template <class R>
concept SamplesActions = requires(const R rules, Seat seat, Random& random) {
    { rules.random_action(seat, random) } -> std::same_as<typename R::Action>;
};

/// play() gets only actions that check() allows.
template <class R>
concept Rules = Playable<R> && (ListsActions<R> || SamplesActions<R>) &&
                requires(R rules, Seat seat, R::Action action) { rules.play(seat, action); };

/// Rules with secrets or future chance show each viewer a Sight: a comparable value with a
/// text_board(). Rules without observe() are their own Sight.
template <class R>
concept KeepsSecrets = requires(const R rules, Viewer viewer) {
    { rules.observe(viewer).text_board() } -> std::same_as<TextBoard>;
};

template <class R>
concept KeepsScores = requires(const R rules) {
    { rules.scores() } -> std::same_as<Scores>;
};

/// For a game whose clock does not start at once.
template <class R>
concept HoldsClock = requires(const R rules) {
    { rules.clock_runs() } -> std::same_as<bool>;
};

/// For an action that needs a generator's work first, such as laying mines. The record keeps the
/// deal and a replay reuses it, so generators can change without harming old saves.
template <class R>
concept DealsInPlay = requires(R rules, const R& fixed, R::Action action, std::string_view deal) {
    { fixed.needs_deal(action) } -> std::same_as<bool>;
    // Throws Error to refuse the action.
    { fixed.make_deal(action) } -> std::same_as<std::string>;
    // Comes just before play(). Throws Error, and changes nothing, if the deal is damaged.
    rules.take_deal(action, deal);
};

/// For positions set up by hand. edit() throws Error, and changes nothing, on bad text.
template <class R>
concept Editable = requires(R rules, std::string_view text) { rules.edit(text); };

/// For games of more than two seats, when one resigns or runs out of time. withdraw() gives the
/// winners if that ends the game; otherwise the rules go on without the seat. Rules that do not
/// offer it are won by all the other seats.
template <class R>
concept Withdrawable = requires(R rules, Seat seat) {
    { rules.withdraw(seat) } -> std::same_as<std::optional<SeatSet>>;
};

/// For a game whose play is followed by agreeing on the score, as in Go. perft stops there.
template <class R>
concept HasReckoning = requires(const R rules) {
    { rules.in_reckoning() } -> std::same_as<bool>;
};

/// How many of the latest actions are still secret; see table/sealed.h.
template <class R>
concept SealsActions = requires(const R rules) {
    { rules.sealed_count() } -> std::same_as<int>;
};

/// The only action that every real-time game has: one step of the clock.
inline constexpr std::string_view tick_action = "tick";
/// When it is a person's only legal action, the table plays it for them.
inline constexpr std::string_view pass_action = "pass";

}  // namespace parlour
