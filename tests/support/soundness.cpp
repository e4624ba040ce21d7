#include "support/soundness.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "games/assets.h"

namespace parlour::test {
namespace {

bool all_seated(SeatSet seats, int seat_count) {
    for (Seat seat = seat_count; seat < max_seats; ++seat) {
        if (seats.contains(seat)) return false;
    }
    return true;
}

std::string fault_in_items(const scene::Items& items) {
    std::set<scene::ItemId> ids;
    for (const scene::Item& item : items) {
        if (item.id != scene::no_id && !ids.insert(item.id).second) {
            return "two items have the id " + std::to_string(item.id);
        }
        if (!std::isfinite(item.box.x + item.box.y + item.box.width + item.box.height)) {
            return "an item's box is not finite";
        }
        const auto* sprite = std::get_if<scene::Sprite>(&item.look);
        if (sprite && find_asset(sprite->art).empty()) {
            return "there is no art " + std::string(sprite->art);
        }
    }
    return "";
}

}  // namespace

std::string fault_in(const Observation& seen, int seat_count) {
    if (seen.to_move.empty() != seen.outcome.has_value()) {
        return "somebody must be to move exactly when there is no outcome";
    }
    if (!all_seated(seen.to_move, seat_count)) return "a seat that is not there is to move";
    if (std::ssize(seen.scores) != seat_count) return "the scores are not one for each seat";
    if (!std::ranges::all_of(seen.scores, [](double score) { return std::isfinite(score); })) {
        return "a score is not finite";
    }
    if (!seen.outcome) return "";
    if (!all_seated(seen.outcome->winners, seat_count)) return "a seat that is not there has won";
    return seen.outcome->reason.empty() ? "the outcome has no reason" : "";
}

std::string fault_in(const TextBoard& board) {
    if (board.rows.empty()) return "the text board is empty";
    const auto is_ragged = [&](const std::string& row) {
        return row.size() != board.rows.front().size();
    };
    return std::ranges::any_of(board.rows, is_ragged) ? "the text board is ragged" : "";
}

std::string fault_in(const scene::Scene& scene, int seat_count) {
    const bool has_area = scene.bounds.width > 0 && scene.bounds.height > 0;
    if (!has_area) return "the scene has no area";
    if (scene.backdrop.empty()) return "the scene has no backdrop";
    if (std::ssize(scene.seats) != seat_count) return "the seat cards are not one for each seat";
    for (const scene::SeatCard& card : scene.seats) {
        if (find_asset(card.piece.art).empty()) return "a seat card has no art";
    }
    for (const scene::Target& target : scene.targets) {
        if (!scene.bounds.contains(target.box.centre())) return "a target is outside the scene";
        if (target.label.empty()) return "a target has no label";
        if (std::string fault = fault_in_items(target.preview); !fault.empty()) return fault;
    }
    const std::string fault = fault_in_items(scene.backdrop);
    return fault.empty() ? fault_in_items(scene.items) : fault;
}

}  // namespace parlour::test
