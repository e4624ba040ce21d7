#include <cmath>

#include <nlohmann/json.hpp>

#include "cli/commands/review.h"

namespace parlour::cli {

// Scripts rely on these keys: add, but never rename or remove.
std::string as_json(const ReviewReport& report) {
    using Json = nlohmann::ordered_json;
    const coach::Review& review = report.review;
    const auto rounded = [](double share) { return std::round(1000 * share) / 1000; };
    const auto chances = [&](double share) {
        return review.has_chances ? Json(rounded(share)) : Json();
    };
    Json moves = Json::array();
    for (const coach::ReviewedMove& move : review.moves) {
        moves.push_back({{"action", move.action},
                         {"best", move.best},
                         {"loss", rounded(move.loss)},
                         {"verdict", word_for(move.verdict)},
                         {"seat", move.seat + 1},
                         {"judged", move.judged},
                         {"exact", move.exact},
                         {"line", move.line},
                         {"before", chances(move.before)},
                         {"after", chances(move.after)},
                         {"remark", move.remark.empty() ? Json() : Json(english(move.remark))}});
    }
    Json turning_points = Json::array();
    for (const int index : review.turning_points) turning_points.push_back(index + 1);
    const Json whole{
        {"game", report.record.game->id}, {"moves", moves}, {"turning_points", turning_points}};
    return whole.dump() + '\n';
}

}  // namespace parlour::cli
