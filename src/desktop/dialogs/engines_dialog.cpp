#include "desktop/dialogs/engines_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>

#include "core/error.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/engine_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "engines/process/command.h"

namespace parlour::desktop {
namespace {

/// A program that is missing now may be back later, so that is no reason to refuse it.
void check_entry(const KnownEngine& engine, const KnownEngines& all) {
    if (engine.name.empty()) throw Error(say("give this engine a name"));
    if (std::ranges::count(all, engine.name, &KnownEngine::name) > 1) {
        throw Error(say("two engines are called {0}", engine.name));
    }
    std::ignore = engines::split_command(engine.program.command);
}

class EnginesDialog : public QDialog {
public:
    EnginesDialog(QWidget* parent, KnownEngines engines)
        : QDialog(parent),
          engines_(std::move(engines)),
          list_(new QListWidget),
          form_(new EngineForm),
          remove_(make_button("plain", translated(say("Remove")))) {
        setWindowTitle(translated(say("Engines")));
        QPushButton* add = make_button("plain", translated(say("Add")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        for (QPushButton* button : {add, remove_}) button->setAutoDefault(false);
        list_->setAccessibleName(translated(say("Engines")));

        auto* chooser = new QGridLayout;
        chooser->addWidget(list_, 0, 0, 1, 2);
        chooser->addWidget(add, 1, 0);
        chooser->addWidget(remove_, 1, 1);
        const bool narrow = screen_is_narrow();
        auto* both = new QBoxLayout(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        both->addLayout(chooser);
        both->addWidget(form_, 1);
        narrow ? list_->setFixedHeight(56) : list_->setFixedWidth(210);

        QVBoxLayout* column = make_column(*this);
        column->addWidget(make_label("heading", translated(say("Engines"))));
        column->addWidget(make_paragraph(
            "quiet",
            translated(say("A program that you add here can take a seat in a new game."))));
        column->addLayout(both, 1);
        column->addWidget(buttons);
        if (narrow) resize(room_for_dialog().width(), sizeHint().height());

        connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::show_row);
        connect(form_, &EngineForm::changed, this, &EnginesDialog::take_form);
        connect(add, &QPushButton::clicked, this, &EnginesDialog::add_engine);
        connect(remove_, &QPushButton::clicked, this, &EnginesDialog::remove_engine);
        connect(buttons, &QDialogButtonBox::accepted, this, &EnginesDialog::accept_if_sound);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fill_list(0);
    }

    [[nodiscard]] const KnownEngines& engines() const { return engines_; }

private:
    void fill_list(int row) {
        list_->clear();
        for (const KnownEngine& engine : engines_)
            list_->addItem(QString::fromStdString(engine.name));
        list_->setCurrentRow(std::min(row, list_->count() - 1));
        show_row(list_->currentRow());
    }

    void show_row(int row) {
        const bool chosen = row >= 0 && row < std::ssize(engines_);
        form_->show_engine(chosen ? engines_[row] : KnownEngine{});
        if (!chosen) form_->report("quiet", say("Choose Add to begin."));
        form_->setEnabled(chosen);
        remove_->setEnabled(chosen);
    }

    void take_form() {
        const KnownEngine& engine = engines_[list_->currentRow()] = form_->engine();
        list_->currentItem()->setText(QString::fromStdString(engine.name));
    }

    void add_engine() {
        engines_.push_back(
            {translated(say("Engine {0}", engines_.size() + 1)).toStdString(), "go"});
        fill_list(list_->count());
        form_->setFocus(Qt::TabFocusReason);
    }

    void remove_engine() {
        const int row = list_->currentRow();
        engines_.erase(engines_.begin() + row);
        fill_list(row);
    }

    void accept_if_sound() {
        for (int row = 0; row < list_->count(); ++row) {
            try {
                check_entry(engines_[row], engines_);
            } catch (const Error& error) {
                list_->setCurrentRow(row);
                form_->report("warning", error.message());
                return;
            }
        }
        accept();
    }

    KnownEngines engines_;
    QListWidget* list_;
    EngineForm* form_;
    QPushButton* remove_;
};

}  // namespace

std::optional<KnownEngines> ask_for_engines(QWidget* parent, const KnownEngines& engines) {
    EnginesDialog dialog(parent, engines);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.engines()) : std::nullopt;
}

}  // namespace parlour::desktop
