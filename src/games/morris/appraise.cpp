#include "games/morris/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/morris/engine/deep_search.h"

namespace parlour::morris {
namespace {

constexpr double scale = 150;

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Move move = best_move(position, thinking);
    const search::Value value = value_of_outlook(thinking.outlook().value_or(0));
    return appraisal_of(value, scale, Position::notation(move), thinking);
}

}  // namespace parlour::morris
