#include "games/snake/view_body.h"

#include <algorithm>
#include <cmath>

#include "games/common/drawing/view_board.h"

namespace parlour::snake {
namespace {

using namespace scene;

constexpr Colour rim = rgb(0x1c3f86);
constexpr double girth = 0.7;
constexpr double tail_length = 2;

/// The middle of the cells that the snake lies on or is leaving, from the head on.
class Track {
public:
    explicit Track(const Sight& sight) {
        for (const Cell cell : sight.body) points_.push_back(cell_centre(cell));
        if (sight.vacated) points_.push_back(cell_centre(*sight.vacated));
    }

    /// `along` is in cells.
    [[nodiscard]] Point at(double along) const {
        const auto index = std::min(static_cast<std::size_t>(along), points_.size() - 2);
        return between(points_[index], points_[index + 1], along - static_cast<double>(index));
    }
    [[nodiscard]] bool turns_at(int index) const {
        return points_[index] - points_[index - 1] != points_[index + 1] - points_[index];
    }

private:
    std::vector<Point> points_;
};

struct Stroke {
    Point from;
    Point to;
    double width = girth;
};

/// One for each straight stretch, and then short ones that taper to the tip.
std::vector<Stroke> strokes_of(const Track& track, double head, double tip) {
    const double tail = std::max(head, tip - tail_length);
    std::vector<Stroke> strokes;
    Point from = track.at(head);
    for (int index = 1; index < tail; ++index) {
        if (!track.turns_at(index)) continue;
        strokes.push_back({from, track.at(index)});
        from = strokes.back().to;
    }
    strokes.push_back({from, track.at(tail)});
    constexpr int tapers = 16;
    for (int taper = 1; taper <= tapers; ++taper) {
        const double share = 1.0 * taper / tapers;
        strokes.push_back({strokes.back().to, track.at(std::lerp(tail, tip, share)),
                           girth * (1 - 0.7 * share * share)});
    }
    return strokes;
}

}  // namespace

Point add_body(Items& items, const Sight& sight, double share) {
    const Track track(sight);
    const double head = 1 - share;
    const double tip = sight.length() - 1 + (sight.vacated ? head : 0);
    // Stroke by stroke, which is far quicker to paint than one long winding line.
    const std::vector<Stroke> strokes = strokes_of(track, head, tip);
    for (const auto& [colour, outline] : {std::pair(rim, 0.12), {scales, 0.0}}) {
        for (const auto& [from, to, width] : strokes) {
            items.push_back(line(from, to, colour, width + outline));
        }
    }
    for (int spot = 1; head + spot < tip - 0.6; ++spot) {
        items.push_back({Rect::around(track.at(head + spot), 0.54), Sprite{"snake/art/spot.svg"}});
    }
    return track.at(head);
}

}  // namespace parlour::snake
