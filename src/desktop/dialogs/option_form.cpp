#include "desktop/dialogs/option_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

OptionForm::OptionForm(const OptionSchema& schema, Options options)
    : schema_(schema), options_(std::move(options)), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(18);
    form_->setVerticalSpacing(8);

    std::vector<Chip> presets;
    presets.reserve(schema.presets.size());
    for (const Preset& preset : schema.presets) {
        presets.push_back(
            {translated(preset.label), [&] { return schema.resolve({}, preset.name); }});
    }
    add_chips(tr("Preset"), presets);
    for (const QuickRow& row : schema.quick_rows) {
        std::vector<Chip> chips;
        chips.reserve(row.picks.size());
        for (const QuickRow::Pick& pick : row.picks) {
            chips.push_back({translated(pick.label),
                             [this, &pick] { return with(parse_settings(pick.settings)); }});
        }
        add_chips(translated(row.label), chips);
    }
    for (const OptionSpec& spec : schema.specs) {
        std::visit([&](const auto& kind) { add_field(spec, kind); }, spec.kind);
    }
    emit changed();
}

void OptionForm::add_chips(const QString& label, const std::vector<Chip>& chips) {
    if (chips.empty()) return;
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const Chip& chip : chips) {
        QPushButton* button = make_button("plain", chip.label);
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, chip] { set(chip.result()); });
        connect(this, &OptionForm::changed, button,
                [this, button, chip] { button->setChecked(chip.result() == options_); });
        row->addWidget(button);
    }
    row->addStretch();
    form_->addRow(label, row);
}

void OptionForm::add_field(const OptionSpec& spec, const IntegerOption& option) {
    auto* field = new QSpinBox;
    field->setObjectName(QString::fromUtf8(spec.name));
    field->setSingleStep(option.step);
    field->setKeyboardTracking(false);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    connect(field, &QSpinBox::valueChanged, this, [this, &spec](int value) {
        set(with({{std::string(spec.name), std::to_string(value)}}));
    });
    connect(this, &OptionForm::changed, field, [this, field, &spec, &option] {
        const QSignalBlocker quiet(field);
        field->setRange(option.min, option.max_for(options_));
        field->setValue(options_.integer(spec.name));
        field->setToolTip(tr("From %1 to %2").arg(field->minimum()).arg(field->maximum()));
    });
    form_->addRow(translated(spec.label), field);
}

void OptionForm::add_field(const OptionSpec& spec, const FlagOption& /*option*/) {
    auto* field = new QCheckBox(translated(spec.label));
    field->setObjectName(QString::fromUtf8(spec.name));
    connect(field, &QCheckBox::clicked, this, [this, &spec](bool on) {
        set(with({{std::string(spec.name), on ? "true" : "false"}}));
    });
    connect(this, &OptionForm::changed, field,
            [this, field, &spec] { field->setChecked(options_.flag(spec.name)); });
    form_->addRow(QString(), field);
}

void OptionForm::add_field(const OptionSpec& spec, const ChoiceOption& option) {
    auto* field = new QComboBox;
    field->setObjectName(QString::fromUtf8(spec.name));
    for (const Choice& choice : option.choices) {
        field->addItem(translated(choice.label), QString::fromUtf8(choice.word));
    }
    connect(field, &QComboBox::activated, this, [this, &spec, &option](int index) {
        set(with({{std::string(spec.name), std::string(option.choices[index].word)}}));
    });
    connect(this, &OptionForm::changed, field, [this, field, &spec] {
        field->setCurrentIndex(field->findData(QString::fromStdString(options_.word(spec.name))));
    });
    form_->addRow(translated(spec.label), field);
}

Options OptionForm::with(const Settings& changes) const {
    Settings settings;
    for (const OptionSpec& spec : schema_.specs) {
        // A number still at its usual value goes on following the options that it depends on.
        const auto* number = std::get_if<IntegerOption>(&spec.kind);
        if (number && number->usual_for(options_) == options_.integer(spec.name)) continue;
        settings.push_back({std::string(spec.name), options_.word(spec.name)});
    }
    settings.insert(settings.end(), changes.begin(), changes.end());
    return schema_.resolve_nearest(settings);
}

void OptionForm::set(Options options) {
    options_ = std::move(options);
    emit changed();
}

}  // namespace parlour::desktop
