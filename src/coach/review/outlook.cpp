#include "coach/review/outlook.h"

#include "coach/review/points.h"
#include "table/appraisal.h"

namespace parlour::coach {
namespace {

constexpr int outlook_line_length = 5;

}  // namespace

bool has_outlooks(const Record& record) {
    return record.game->appraise != nullptr && record.game->pace == Pace::turns &&
           record.start.seat_count == 2;
}

Outlook outlook_of(const GameModel& game, Standing now, Budget budget, const Clock& clock,
                   const std::stop_token& stop) {
    Outlook outlook;
    bool appraised = false;
    // Playing on in a game of chance would give away the chance to come.
    const int length = now.state().keeps_secrets() ? 1 : outlook_line_length;
    while (!now.over() && (!appraised || std::ssize(outlook.line) < length)) {
        const Seat seat = now.to_move().first();
        const auto legal = now.state().legal_actions(seat);
        std::string action;
        if (legal && legal->size() == 1) {
            action = legal->front();
        } else {
            Thinking thinking(highest_level, 1, budget, clock, stop);
            const Appraisal appraisal = game.appraise(now.observe(seat), thinking);
            if (!std::exchange(appraised, true)) {
                outlook.chances = for_seat(seat, appraisal.chances);
                outlook.exact = appraisal.exact;
                budget.time /= 2 * (outlook_line_length - 1);
            }
            action = appraisal.action;
        }
        if (action.empty() || stop.stop_requested()) return outlook;
        outlook.line.push_back(now.take({.seat = seat, .text = std::move(action)}).text);
    }
    if (!appraised) {
        outlook.chances = points_of(now.observe(spectator).outcome.value());
        outlook.exact = true;
    }
    return outlook;
}

}  // namespace parlour::coach
