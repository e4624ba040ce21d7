#pragma once

#include <functional>

#include <QWidget>

#include "core/option_schema.h"

class QFormLayout;

namespace parlour::desktop {

/// Any game's presets, one-click choices and options. It cannot be set to invalid values.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    OptionForm(const OptionSchema& schema, Options options);

    [[nodiscard]] const Options& options() const { return options_; }

signals:
    void changed();
    /// A file could not be read. The options are as they were.
    void failed(const parlour::Message& problem);

private:
    struct Chip {
        QString label;
        std::function<Options()> result;
    };

    void add_chips(const QString& label, const std::vector<Chip>& chips);
    void add_field(const OptionSpec& spec, const NumberOption& option);
    void add_field(const OptionSpec& spec, const FlagOption& option);
    void add_field(const OptionSpec& spec, const ChoiceOption& option);
    void choose_file(const OptionSpec& spec, const FileChoice& file);

    void change(const OptionSpec& spec, std::string value);
    void set(Options options);

    const OptionSchema& schema_;
    Options options_;
    QFormLayout* form_;
};

}  // namespace parlour::desktop
