#include "go_trainer/parameters.h"

#include <cmath>

namespace parlour::go::trainer {
namespace {

/// Where a shape code keeps each spot, clockwise from the top left corner.
constexpr std::array ring_shifts{14, 12, 10, 6, 0, 2, 4, 8};
constexpr int ring_size = ring_shifts.size();

int spot_in(int code, int place) {
    return code >> ring_shifts[place & (ring_size - 1)] & 3;
}

/// The least code of the eight images. In a contact code, each corner goes with the next side.
int least_image(int code, bool is_contact) {
    int least = code;
    for (int turn = 0; turn < ring_size; turn += 2) {
        int turned = 0;
        int mirrored = 0;
        for (int place = 0; place < ring_size; ++place) {
            const int axis = is_contact && place % 2 == 0 ? 0 : 2;
            turned |= spot_in(code, place + turn) << ring_shifts[place];
            mirrored |= spot_in(code, axis - place + turn) << ring_shifts[place];
        }
        least = std::min({least, turned, mirrored});
    }
    return least;
}

constexpr int quarter_kinds = 64;

/// A corner with the sides next to it; or of a contact code, a side with its liberties.
int quarter(int code, int corner, bool is_contact) {
    const int before = is_contact ? 0 : spot_in(code, corner - 1);
    const int after = spot_in(code, corner + 1);
    return spot_in(code, corner) << 4 | std::max(before, after) << 2 | std::min(before, after);
}

int mirrored_view(int code) {
    constexpr int middles = 0b001100'001100;
    constexpr int rights = 0b000011'000011;
    return (code & middles) | (code & rights) << 4 | (code >> 4 & rights);
}

}  // namespace

Parameters::Parameters() : parts_(features::count) {
    int count = features::count;
    const auto tie = [&](FeatureRange range, bool is_contact) {
        for (int code = 0; code < range.count; ++code) {
            auto& parts = parts_[range.first + code];
            parts.push_back(range.first + least_image(code, is_contact));
            for (int corner = 0; corner < ring_size; corner += 2) {
                parts.push_back(count + quarter(code, corner, is_contact));
            }
        }
        count += quarter_kinds;
    };
    tie(features::quick_shape, false);
    tie(features::quick_contact, true);
    tie(features::shape, false);
    tie(features::contact, true);
    for (const FeatureRange range : {features::view, features::slant_view}) {
        for (int code = 0; code < range.count; ++code) {
            parts_[range.first + code].push_back(range.first + std::min(code, mirrored_view(code)));
        }
    }
    for (Feature feature = 0; feature < features::count; ++feature) {
        if (parts_[feature].empty()) parts_[feature].push_back(feature);
    }
    values_ = slopes_ = squares_ = std::vector<float>(count);
}

float Parameters::weight(Feature feature) const {
    float sum = 0;
    for (const int part : parts_[feature]) sum += values_[part];
    return sum;
}

std::vector<std::int8_t> Parameters::weights() const {
    constexpr float most = 127;
    std::vector<std::int8_t> rounded(features::count);
    for (Feature feature = 0; feature < features::count; ++feature) {
        rounded[feature] = static_cast<std::int8_t>(
            std::rint(std::clamp(weight(feature) * weight_steps, -most, most)));
    }
    return rounded;
}

void Parameters::pull(Feature feature, float slope) {
    for (const int part : parts_[feature]) {
        if (slopes_[part] == 0) pulled_.push_back(part);
        slopes_[part] += slope;
    }
}

void Parameters::step(float rate) {
    // Keeps a pattern that was seen once or twice from moving at the full rate.
    constexpr float inertia = 0.5F;
    for (const int part : pulled_) {
        squares_[part] += slopes_[part] * slopes_[part];
        values_[part] += rate * slopes_[part] / std::sqrt(inertia + squares_[part]);
        slopes_[part] = 0;
    }
    pulled_.clear();
}

}  // namespace parlour::go::trainer
