#pragma once

#include "core/observation.h"
#include "games/quixo/rules.h"
#include "scene/scene.h"

namespace parlour::quixo {

/// A move in the making: a cube is taken, perhaps carried to an end, and then pushed in.
struct Draft {
    std::optional<Cell> taken;
    std::optional<Cell> end;
    bool dot_to_partner = false;

    [[nodiscard]] static Draft read(std::string_view text);
    [[nodiscard]] scene::Intent intent() const;
};

/// What the viewer can press, given their draft.
class Input {
public:
    /// It refers to the position that `seen` holds.
    Input(const Observation& seen, std::string_view draft);

    /// Only what is possible in this position.
    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// The ways to push the cube that is taken.
    [[nodiscard]] std::vector<Push> ways() const;
    /// The face that the cube in hand shows.
    [[nodiscard]] scene::Sprite new_face() const;

    [[nodiscard]] std::vector<scene::Target> targets(
        const std::vector<scene::SeatCard>& seats) const;
    [[nodiscard]] std::vector<scene::KeyBinding> keys() const;
    [[nodiscard]] Message prompt() const;

private:
    [[nodiscard]] const Board& board() const { return position_.board(); }
    [[nodiscard]] scene::Intent offer(Cell end) const;
    [[nodiscard]] scene::Intent point_dot(bool to_partner) const;
    [[nodiscard]] scene::Intent carry(Direction direction) const;
    [[nodiscard]] scene::Target cube_target(Cell cell,
                                            const std::vector<scene::SeatCard>& seats) const;
    [[nodiscard]] scene::Target push_target(const Push& push) const;

    const Position& position_;
    bool active_;
    Draft draft_;
};

/// "Dot to me" or "Dot to partner".
[[nodiscard]] Message dot_choice_name(bool dot_to_partner);

}  // namespace parlour::quixo
