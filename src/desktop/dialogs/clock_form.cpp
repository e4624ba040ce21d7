#include "desktop/dialogs/clock_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

/// In the order of the list.
enum Kind { none, sudden_death, increment, byo_yomi };

constexpr int most_seconds = 3600;

Kind kind_of(const std::optional<TimeLimit>& limit) {
    if (!limit) return none;
    if (limit->periods > 0) return byo_yomi;
    return limit->increment > Duration{} ? increment : sudden_death;
}

template <class Unit>
int count_in(Duration time) {
    return static_cast<int>(std::chrono::ceil<Unit>(time).count());
}

}  // namespace

ClockForm::ClockForm(const std::optional<TimeLimit>& limit) : kind_(new QComboBox) {
    QFormLayout* form = make_form(this);
    kind_->setObjectName("time-limit");
    kind_->addItems({translated(say("None")), translated(say("Sudden death")),
                     translated(say("With an increment")), translated(say("Byo-yomi"))});
    kind_->setCurrentIndex(kind_of(limit));
    form->addRow(translated(say("Time limit")), kind_);

    const auto add = [form](const char* name, const QString& label, int most, int value,
                            int usual) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(1, most);
        field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
        field->setValue(value > 0 ? value : usual);
        form->addRow(label, field);
        return field;
    };
    const TimeLimit old = limit.value_or(TimeLimit{});
    minutes_ = add("minutes", translated(say("Minutes each")),
                   count_in<minutes>(TimeLimit::longest), count_in<minutes>(old.main), 5);
    increment_ = add("increment", translated(say("Seconds gained a move")), most_seconds,
                     count_in<seconds>(old.increment), 3);
    periods_ = add("periods", translated(say("Periods after that")), TimeLimit::most_periods,
                   old.periods, 3);
    period_ = add("period", translated(say("Seconds a period")), most_seconds,
                  count_in<seconds>(old.period), 30);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ClockForm::show_fields_of_kind);
    show_fields_of_kind();
}

void ClockForm::show_fields_of_kind() {
    auto* form = static_cast<QFormLayout*>(layout());
    const int kind = kind_->currentIndex();
    form->setRowVisible(minutes_, kind != none);
    form->setRowVisible(increment_, kind == increment);
    form->setRowVisible(periods_, kind == byo_yomi);
    form->setRowVisible(period_, kind == byo_yomi);
}

std::optional<TimeLimit> ClockForm::time_limit() const {
    const int kind = kind_->currentIndex();
    if (kind == none) return std::nullopt;
    TimeLimit limit{.main = minutes(minutes_->value())};
    if (kind == increment) limit.increment = seconds(increment_->value());
    if (kind == byo_yomi) {
        limit.periods = periods_->value();
        limit.period = seconds(period_->value());
    }
    return limit;
}

}  // namespace parlour::desktop
