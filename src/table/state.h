#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/observation.h"
#include "core/rules.h"

namespace parlour {

class Form;

/// Any game's rules behind one interface, with actions as text. StateOf is the only subclass.
class State {
public:
    struct Applied {
        std::string action;  ///< In its standard spelling.
        std::string deal;    ///< See DealsInPlay.
    };

    virtual ~State() = default;
    [[nodiscard]] virtual std::unique_ptr<State> clone() const = 0;
    [[nodiscard]] virtual bool equals(const State& other) const = 0;

    [[nodiscard]] virtual SeatSet to_move() const = 0;
    [[nodiscard]] virtual Observation observe(Viewer viewer) const = 0;
    [[nodiscard]] virtual bool clock_runs() const = 0;
    [[nodiscard]] virtual int sealed_count() const = 0;

    /// Whether viewers of this state get a Sight of their own; otherwise the rules are the sight.
    [[nodiscard]] virtual bool keeps_secrets() const = 0;
    /// These two need keeps_secrets(), and take only the options from this state.
    /// See formats/sight_json.h.
    virtual void write_sight(const Observation& seen, const Form& form) const = 0;
    [[nodiscard]] virtual std::shared_ptr<const AnySight> read_sight(const Form& form,
                                                                     SeatSet to_move) const = 0;

    /// These three need a seat in to_move(). The list is missing where it would be huge.
    [[nodiscard]] virtual std::optional<std::vector<std::string>> legal_actions(
        Seat seat) const = 0;
    [[nodiscard]] virtual std::string random_action(Seat seat, Random& random) const = 0;
    [[nodiscard]] virtual bool must_pass(Seat seat) const = 0;

    /// Plays for a seat in to_move(), or throws Error and changes nothing. A replay passes the
    /// recorded deal; without one, any deal that the action needs is made afresh.
    virtual Applied apply(Seat seat, std::string_view action,
                          std::optional<std::string_view> recorded_deal) = 0;
    /// Throws Error and changes nothing if the game or the text does not allow it.
    virtual void edit(std::string_view text) = 0;
    /// Takes a seat out of the game. Gives the winners if that ends it.
    virtual std::optional<SeatSet> withdraw(Seat seat) = 0;

    /// Plays random actions from here, on a copy and with no notation, and returns how many: until
    /// the game ends or reaches Go's count, but `most` at most.
    [[nodiscard]] virtual int random_game(Random& random, int most) const = 0;
    /// The number of action sequences of exactly this length. Throws Error without a legal list.
    [[nodiscard]] virtual std::uint64_t perft(int depth) const = 0;
};

}  // namespace parlour
