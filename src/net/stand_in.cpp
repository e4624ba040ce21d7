#include "net/stand_in.h"

#include "engines/outside_engine.h"

namespace parlour::net {

StandIn::StandIn(Guest& guest, Player player, Services services)
    : guest_(guest), player_(std::move(player)), services_(std::move(services)) {}

void StandIn::act() {
    if (failure_ || !guest_.arrived() || !guest_.mirror().seat()) return;
    const Seat seat = *guest_.mirror().seat();
    if (std::exchange(epoch_, guest_.mirror().epoch()) != epoch_) {
        Record blank = guest_.mirror().blank();
        blank.players.assign(blank.players.size(), {});
        blank.players[seat] = player_;
        try {
            engines::check_engines(blank);
        } catch (const Error& error) {
            return fail(error.message());
        }
        services_.variation = derive_seed(services_.variation, epoch_);
        computer_.emplace(blank, seat, services_);
        told_result_ = false;
    }
    if (guest_.is_asked()) guest_.answer(guest_.company().motion->what != Proposal::draw);
    guest_.resume();
    if (guest_.over()) {
        computer_->cancel();
        if (!std::exchange(told_result_, true))
            computer_->game_over([this] { return question({}); });
    } else if (!guest_.paused() && guest_.to_move().contains(seat) &&
               (guest_.real_time() || !guest_.awaits_host())) {
        think(seat);
    }
}

Question StandIn::question(Duration time) const {
    const Mirror& mirror = guest_.mirror();
    return {mirror.seen(),
            mirror.latest().legal,
            mirror.has_secrets() ? std::vector<Step>{} : mirror.steps(),
            mirror.latest().actions,
            time,
            guest_.time_left(*mirror.seat())};
}

void StandIn::think(Seat seat) {
    constexpr int moves_to_last = 30;
    const Mirror& mirror = guest_.mirror();
    Duration time = services_.budget.time;
    if (const auto left = guest_.time_left(seat))
        time = std::min(time, left->countdown() / moves_to_last);
    const auto random_action = [&](Random& random) {
        const auto& legal = mirror.latest().legal;
        return legal ? random.pick(*legal) : mirror.standing().state().random_action(seat, random);
    };
    computer_->ask({.seen = guest_.observe(seat),
                    .number = mirror.latest().actions,
                    .time = time,
                    .question = [&] { return question(time); },
                    .random_action = random_action},
                   [this, seat, epoch = epoch_](const ComputerSeat::Answer& answer) {
                       if (epoch == guest_.mirror().epoch()) on_answer(seat, answer);
                   });
}

void StandIn::on_answer(Seat seat, const ComputerSeat::Answer& answer) {
    if (answer.failure) return fail(*answer.failure);
    // It thinks again when the game goes on.
    if (guest_.paused() || !guest_.to_move().contains(seat)) return;
    const Refusal refusal =
        answer.concedes ? guest_.resign(seat) : guest_.submit(seat, answer.action);
    if (refusal) fail(illegal_answer(answer.action, *refusal));
}

}  // namespace parlour::net
