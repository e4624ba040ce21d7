#include "desktop/dialogs/new_game_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include "desktop/dialogs/clock_form.h"
#include "desktop/dialogs/option_form.h"
#include "desktop/dialogs/seat_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "engines/outside_engine.h"
#include "store/system.h"

namespace parlour::desktop {
namespace {

class NewGameDialog : public QDialog {
public:
    NewGameDialog(QWidget* parent, const Setup& setup, const KnownEngines& engines)
        : QDialog(parent),
          game_(*setup.game),
          option_form_(new OptionForm(game_.options, setup.options)),
          seat_form_(new SeatForm(setup, engines)),
          clock_form_(new ClockForm(setup.time_limit)),
          problem_(make_paragraph("warning")) {
        setWindowTitle(translated(say("New game")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        start_ = buttons->addButton(translated(say("Start")), QDialogButtonBox::AcceptRole);

        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->setContentsMargins(22, 18, 22, 18);
        column->setSpacing(14);
        column->addWidget(make_label("heading", translated(game_.name)));
        column->addLayout(lay_out_forms());
        column->addWidget(problem_);
        column->addWidget(buttons);
        clock_form_->setVisible(game_.pace != Pace::real_time);
        problem_->hide();
        start_->setDefault(true);
        start_->setFocus();

        connect(option_form_, &OptionForm::changed, this, [this] {
            seat_form_->suit({&game_, option_form_->options()});
            problem_->hide();
        });
        connect(option_form_, &OptionForm::failed, this, &NewGameDialog::tell);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::try_to_start);
    }

    [[nodiscard]] const std::optional<Record>& record() const { return record_; }

private:
    /// Many options go beside the players, so that the dialog fits a small screen.
    QLayout* lay_out_forms() {
        constexpr std::size_t most_stacked = 3;
        const bool beside = game_.options.specs.size() > most_stacked;
        auto* table = new QVBoxLayout;
        table->setSpacing(14);
        table->addWidget(seat_form_);
        table->addWidget(clock_form_);
        table->addStretch();
        auto* both = new QBoxLayout(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        both->setSpacing(beside ? 32 : 14);
        both->addWidget(option_form_, 0, Qt::AlignTop);
        both->addLayout(table);
        return both;
    }

    void try_to_start() {
        start_->setFocus();  // Takes in a number that is still being typed.
        try {
            Record record = begin_game(
                {&game_, option_form_->options(), seat_form_->players(), clock_form_->time_limit()},
                fresh_seed(), steady_clock());
            engines::check_engines(record);
            record_ = std::move(record);
            accept();
        } catch (const Error& error) {
            tell(error.message());
        }
    }

    void tell(const Message& problem) {
        problem_->setText(sentence(problem));
        problem_->show();
    }

    const GameModel& game_;
    OptionForm* option_form_;
    SeatForm* seat_form_;
    ClockForm* clock_form_;
    QLabel* problem_;
    QPushButton* start_;
    std::optional<Record> record_;
};

}  // namespace

std::optional<Record> ask_for_new_game(QWidget* parent, const Setup& setup,
                                       const KnownEngines& engines) {
    NewGameDialog dialog(parent, setup, engines);
    dialog.exec();
    return dialog.record();
}

}  // namespace parlour::desktop
