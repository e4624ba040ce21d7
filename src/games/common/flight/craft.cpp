#include "games/common/flight/craft.h"

#include <algorithm>

namespace parlour::flight {

Place Build::confined(Place place) const {
    return {std::clamp(place.x, least.x, most.x), std::clamp(place.y, least.y, most.y)};
}

void Craft::steer(Input input) {
    if (input == order_) return;
    order_ = input;
    // A key that goes down and up between two ticks still moves the craft once.
    if (input == Input::stop && just_steered_) return;
    next_move_ = direction_of(input);
    just_steered_ = next_move_.has_value();
}

void Craft::tick() {
    came_from_ = place_;
    if (next_move_) place_ = build_.confined(place_ + offset(*next_move_) * build_.speed);
    if (next_move_ == Direction::left || next_move_ == Direction::right) facing_ = *next_move_;
    const Place blended = sway_ * 3 + (place_ - came_from_);
    sway_ = {blended.x / 4, blended.y / 4};
    next_move_ = direction_of(order_);
    just_steered_ = false;
}

void Craft::fields(const Form& form) {
    constexpr std::array<std::string_view, 5> orders{"up", "right", "down", "left", "stop"};
    form["least"].point(build_.least, build_.least, build_.least);
    form["most"].point(build_.most, build_.most, build_.most);
    form["speed"].fixed(build_.speed);
    form["radius"].fixed(build_.radius);
    form["half_length"].fixed(build_.half_length);

    form["place"].point(place_, build_.least, build_.most);
    form["came_from"].point(came_from_, build_.least, build_.most);
    form["sway"].point(sway_, {-build_.speed, -build_.speed}, {build_.speed, build_.speed});
    form["order"].choice(order_, orders);
    form["next_move"].optional(next_move_,
                               [](const Form& move, Direction& way) { move.direction(way); });
    form["facing"].direction(facing_);
    form["just_steered"].flag(just_steered_);
}

}  // namespace parlour::flight
