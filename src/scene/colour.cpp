#include "scene/colour.h"

#include <algorithm>
#include <cmath>

namespace parlour::scene {
namespace {

double linear(std::uint32_t channel) {
    const double share = (channel & 0xff) / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

double luminance(std::uint32_t colour) {
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
}

}  // namespace

double contrast(Colour one, Colour other, Theme theme) {
    const double first = luminance(one.in(theme)) + 0.05;
    const double second = luminance(other.in(theme)) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

}  // namespace parlour::scene
