#pragma once

#include <memory>
#include <optional>

#include "core/outcome.h"

namespace parlour {

/// A game's own Sight, whatever its type.
class AnySight {
public:
    virtual ~AnySight() = default;
    [[nodiscard]] virtual TextBoard text_board() const = 0;
    [[nodiscard]] virtual bool equals(const AnySight& other) const = 0;
};

template <class Sight>
class SightOf final : public AnySight {
public:
    explicit SightOf(Sight sight) : sight_(std::move(sight)) {}

    [[nodiscard]] const Sight& get() const { return sight_; }
    [[nodiscard]] TextBoard text_board() const override { return sight_.text_board(); }
    [[nodiscard]] bool equals(const AnySight& other) const override {
        const auto* same_type = dynamic_cast<const SightOf*>(&other);
        return same_type != nullptr && same_type->sight_ == sight_;
    }

private:
    Sight sight_;
};

/// All that one viewer may know. Views and bots get this and nothing else.
/// It is an immutable snapshot: cheap to copy, and safe to hand to another thread.
struct Observation {
    Viewer viewer;
    SeatSet to_move;
    Scores scores;
    std::optional<Outcome> outcome;
    std::shared_ptr<const AnySight> sight;

    /// Throws std::bad_cast for another game's type.
    template <class Sight>
    [[nodiscard]] const Sight& as() const {
        return dynamic_cast<const SightOf<Sight>&>(*sight).get();
    }

    [[nodiscard]] bool viewer_to_move() const { return viewer && to_move.contains(*viewer); }

    bool operator==(const Observation& other) const {
        return viewer == other.viewer && to_move == other.to_move && scores == other.scores &&
               outcome == other.outcome && sight->equals(*other.sight);
    }
};

}  // namespace parlour
