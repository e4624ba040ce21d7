#include "desktop/advice/situation.h"

#include "desktop/play/presenter.h"

namespace parlour::desktop {

std::optional<Situation> Situation::of(const Presenter& presenter) {
    const Observation& seen = presenter.seen();
    if (presenter.real_time() || !presenter.standing() || !seen.sight || seen.outcome ||
        presenter.cover() != Presenter::Cover::none) {
        return std::nullopt;
    }
    scene::Context context = presenter.context();
    context.draft = {};
    return Situation{&presenter.game(), seen, presenter.seat_to_advise().has_value(), context};
}

std::vector<scene::Place> Situation::places() const {
    return game->view.places ? game->view.places(seen, context) : std::vector<scene::Place>{};
}

bool Situation::operator==(const Situation& other) const {
    return seen.viewer == other.seen.viewer && may_move == other.may_move &&
           context.preferences == other.context.preferences &&
           seen.sight->equals(*other.seen.sight);
}

}  // namespace parlour::desktop
