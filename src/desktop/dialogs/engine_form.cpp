#include "desktop/dialogs/engine_form.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "engines/outside_engine.h"
#include "engines/process/command.h"
#include "games/catalog.h"

namespace parlour::desktop {
namespace {

using Seconds = std::chrono::duration<double>;

QLayout* side_by_side(QWidget* field, QPushButton* button) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    button->setAutoDefault(false);
    row->addWidget(field, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    return row;
}

}  // namespace

EngineForm::EngineForm()
    : name_(new QLineEdit),
      protocol_(new QComboBox),
      game_(new QComboBox),
      command_(new QLineEdit),
      seconds_(new QDoubleSpinBox),
      report_(make_paragraph("quiet")) {
    setFocusProxy(name_);
    name_->setMaxLength(longest_name);
    name_->setAccessibleName(translated(say("Name")));
    protocol_->addItems({translated(say("Go Text Protocol (GTP)")), translated(say("Gomocup")),
                         translated(say("Parlour's own"))});
    protocol_->setAccessibleName(translated(say("Protocol")));
    game_->setAccessibleName(translated(say("Game")));
    command_->setPlaceholderText("gnugo --mode gtp");
    command_->setAccessibleName(translated(say("Command")));
    command_->setMinimumWidth(screen_is_narrow() ? 100 : 280);
    seconds_->setDecimals(2);
    seconds_->setRange(0.01, Seconds(KnownEngine::longest_time).count());
    seconds_->setSuffix(translated(say(" s")));
    report_->setAlignment(Qt::AlignTop);
    report_->setMinimumHeight((screen_is_narrow() ? 2 : 4) * fontMetrics().lineSpacing());
    report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* browse = make_button("plain", translated(say("Browse…")));
    QPushButton* test = make_button("plain", translated(say("Test")));

    QFormLayout* form = make_form(this);
    form->addRow(translated(say("Name")), name_);
    form->addRow(translated(say("Protocol")), protocol_);
    form->addRow(translated(say("Game")), game_);
    form->addRow(translated(say("Command")), side_by_side(command_, browse));
    form->addRow(translated(say("Time for a move")), seconds_);
    form->addRow(side_by_side(report_, test));

    connect(name_, &QLineEdit::textEdited, this, &EngineForm::on_edit);
    connect(command_, &QLineEdit::textEdited, this, &EngineForm::on_edit);
    connect(seconds_, &QDoubleSpinBox::valueChanged, this, &EngineForm::on_edit);
    connect(game_, &QComboBox::activated, this, &EngineForm::on_edit);
    connect(protocol_, &QComboBox::activated, this, [this] {
        offer_games(engine().game);
        on_edit();
    });
    connect(browse, &QPushButton::clicked, this, &EngineForm::browse);
    connect(test, &QPushButton::clicked, this, &EngineForm::test);
}

void EngineForm::show_engine(const KnownEngine& engine) {
    const QSignalBlocker not_by_the_user(this);
    name_->setText(QString::fromStdString(engine.name));
    protocol_->setCurrentIndex(static_cast<int>(engine.program.protocol));
    offer_games(engine.game);
    command_->setText(QString::fromStdString(engine.program.command));
    seconds_->setValue(Seconds(engine.program.move_time.value()).count());
    on_edit();
}

KnownEngine EngineForm::engine() const {
    return {clean_name(name_->text().toStdString()),
            game_->currentData().toString().toStdString(),
            {protocols.at(protocol_->currentIndex()), command_->text().trimmed().toStdString(),
             std::chrono::round<Duration>(Seconds(seconds_->value()))}};
}

void EngineForm::report(const char* role, const Message& text) {
    set_role(report_, role);
    report_->setText(sentence(text));
}

void EngineForm::on_edit() {
    trial_.request_stop();
    report("quiet", say("Test starts the program, and asks it for a first move."));
    emit changed();
}

void EngineForm::offer_games(const std::string& chosen) {
    const Protocol protocol = protocols.at(protocol_->currentIndex());
    game_->clear();
    if (protocol == Protocol::parlour) game_->addItem(translated(say("Any game")), QString());
    for (const Game& game : catalog()) {
        if (!engines::serves(protocol, game.model)) continue;
        game_->addItem(translated(game.model.name), QString::fromUtf8(game.model.id));
    }
    game_->setCurrentIndex(std::max(0, game_->findData(QString::fromStdString(chosen))));
}

void EngineForm::browse() {
    const QString file =
        QFileDialog::getOpenFileName(this, translated(say("Choose the engine's program")));
    if (file.isEmpty()) return;
    command_->setText(QString::fromStdString(engines::shell_word(file.toStdString())));
    on_edit();
}

void EngineForm::test() {
    report("quiet", say("Waiting for its move…"));
    trial_ = std::jthread([this, tried = engine()](const std::stop_token& stop) {
        const char* role = "plain";
        Message verdict;
        try {
            const Game& game = tried.game.empty() ? catalog().front() : find_game(tried.game);
            verdict = say("It works: its first move in {0} was {1}.", game.model.name,
                          engines::try_out(tried.program, game.model, stop));
        } catch (const Error& error) {
            role = "warning";
            verdict = say("{0} does not work: {1}", tried.name, error.message());
        }
        const auto tell = [this, role, verdict, stop] {
            if (!stop.stop_requested()) report(role, verdict);
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    });
}

}  // namespace parlour::desktop
