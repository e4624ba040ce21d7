#include "desktop/dialogs/option_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

#include "core/error.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/look/flow_layout.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

/// Reads and writes a number as the option does: 6.5 or 6,5, and no idle zeros.
class NumberField : public QDoubleSpinBox {
public:
    explicit NumberField(const NumberOption& option) : option_(option) {
        setDecimals(0);
        setSingleStep(option.decimal ? 50 : option.step);
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
    }

    [[nodiscard]] QString textFromValue(double value) const override {
        return QString::fromStdString(option_.text(qRound(value)));
    }
    [[nodiscard]] double valueFromText(const QString& text) const override {
        return option_.parse(text.toStdString()).value_or(qRound(value()));
    }
    /// Out of range is only on the way to a value, and is corrected when the typing ends.
    QValidator::State validate(QString& text, int& /*position*/) const override {
        if (const auto number = option_.parse(text.toStdString())) {
            const bool in_range = *number >= minimum() && *number <= maximum();
            return in_range ? QValidator::Acceptable : QValidator::Intermediate;
        }
        return text.isEmpty() || text == "-" ? QValidator::Intermediate : QValidator::Invalid;
    }
    void fixup(QString& text) const override {
        text = textFromValue(std::clamp(valueFromText(text), minimum(), maximum()));
    }

private:
    const NumberOption& option_;
};

}  // namespace

OptionForm::OptionForm(const OptionSchema& schema, Options options)
    : schema_(schema), options_(std::move(options)), form_(make_form(this)) {
    std::vector<Chip> presets;
    presets.reserve(schema.presets.size());
    for (const Preset& preset : schema.presets) {
        presets.push_back(
            {translated(preset.label), [&] { return schema.resolve({}, preset.name); }});
    }
    add_chips(translated(say("Preset")), presets);
    for (const QuickRow& row : schema.quick_rows) {
        std::vector<Chip> chips;
        chips.reserve(row.picks.size());
        for (const QuickRow::Pick& pick : row.picks) {
            chips.push_back({translated(pick.label), [this, &pick] {
                                 return schema_.changed(options_, parse_settings(pick.settings));
                             }});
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
    auto* row = new FlowLayout;
    for (const Chip& chip : chips) {
        QPushButton* button = make_button("chip", chip.label);
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, chip] { set(chip.result()); });
        connect(this, &OptionForm::changed, button,
                [this, button, chip] { button->setChecked(chip.result() == options_); });
        row->addWidget(button);
    }
    form_->addRow(label, row);
}

void OptionForm::add_field(const OptionSpec& spec, const NumberOption& option) {
    auto* field = new NumberField(option);
    field->setObjectName(QString::fromUtf8(spec.name));
    connect(field, &NumberField::valueChanged, this,
            [this, &spec, &option](double value) { change(spec, option.text(qRound(value))); });
    connect(this, &OptionForm::changed, field, [this, field, &spec, &option] {
        const QSignalBlocker quiet(field);
        field->setRange(option.min, option.max_for(options_));
        field->setValue(option.parse(options_.word(spec.name)).value());
        field->setEnabled(!NumberOption::given(option.fixed_given, options_));
        field->setToolTip(
            translated(say("From {0} to {1}", field->textFromValue(field->minimum()).toStdString(),
                           field->textFromValue(field->maximum()).toStdString())));
    });
    form_->addRow(translated(spec.label), field);
}

void OptionForm::add_field(const OptionSpec& spec, const FlagOption& /*option*/) {
    auto* field = new QCheckBox(translated(spec.label));
    field->setObjectName(QString::fromUtf8(spec.name));
    connect(field, &QCheckBox::clicked, this,
            [this, &spec](bool on) { change(spec, on ? "true" : "false"); });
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
    if (option.file) field->addItem(translated(say("{0}…", option.file->label)));
    connect(field, &QComboBox::activated, this, [this, &spec, &option](int index) {
        if (index == std::ssize(option.choices)) return choose_file(spec, *option.file);
        change(spec, std::string(option.choices[index].word));
    });
    connect(this, &OptionForm::changed, field, [this, field, &spec] {
        const int index = field->findData(QString::fromStdString(options_.word(spec.name)));
        field->setCurrentIndex(index < 0 ? field->count() - 1 : index);
    });
    form_->addRow(translated(spec.label), field);
}

void OptionForm::choose_file(const OptionSpec& spec, const FileChoice& file) {
    try {
        change(spec, ask_option_file(this, file).value_or(options_.word(spec.name)));
    } catch (const Error& error) {
        emit changed();  // Takes the list back to the choice that stands.
        emit failed(error.message());
    }
}

void OptionForm::change(const OptionSpec& spec, std::string value) {
    set(schema_.changed(options_, {{std::string(spec.name), std::move(value)}}));
}

void OptionForm::set(Options options) {
    options_ = std::move(options);
    emit changed();
}

}  // namespace parlour::desktop
