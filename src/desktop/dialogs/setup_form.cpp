#include "desktop/dialogs/setup_form.h"

#include <QBoxLayout>

#include "desktop/dialogs/clock_form.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/option_form.h"
#include "desktop/dialogs/seat_form.h"
#include "engines/outside_engine.h"
#include "store/system.h"

namespace parlour::desktop {

SetupForm::SetupForm(const Setup& setup, const KnownEngines& engines, bool offers_remote)
    : game_(*setup.game),
      option_form_(new OptionForm(game_.options, setup.options)),
      seat_form_(new SeatForm(setup, engines, offers_remote)),
      clock_form_(new ClockForm(setup.time_limit)) {
    // Many options go beside the players, so that the dialog fits a low screen.
    constexpr int gaps_and_margins = 130;
    const int width_of_two =
        option_form_->sizeHint().width() + seat_form_->sizeHint().width() + gaps_and_margins;
    const std::size_t most_stacked = offers_remote ? 1 : 3;
    const bool beside =
        game_.options.specs.size() > most_stacked && room_for_dialog().width() >= width_of_two;
    auto* table = new QVBoxLayout;
    table->setSpacing(14);
    table->addWidget(seat_form_);
    table->addWidget(clock_form_);
    table->addStretch();
    auto* both = new QBoxLayout(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    both->setContentsMargins({});
    both->setSpacing(beside ? 32 : 14);
    both->addWidget(option_form_);
    both->addLayout(table);
    clock_form_->setVisible(game_.pace != Pace::real_time);
    option_form_->setVisible(!game_.options.specs.empty());
    if (beside) {
        align_forms({seat_form_, clock_form_});
    } else {
        align_forms({option_form_, seat_form_, clock_form_});
    }

    connect(option_form_, &OptionForm::changed, this, [this] {
        seat_form_->suit({&game_, option_form_->options()});
        emit changed();
    });
    connect(option_form_, &OptionForm::failed, this, &SetupForm::failed);
}

Record SetupForm::begin() const {
    Record record = begin_game(
        {&game_, option_form_->options(), seat_form_->players(), clock_form_->time_limit()},
        fresh_seed(), steady_clock());
    engines::check_engines(record);
    return record;
}

}  // namespace parlour::desktop
