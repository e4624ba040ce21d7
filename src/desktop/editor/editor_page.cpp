#include "desktop/editor/editor_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

#include "desktop/access/announcer.h"
#include "desktop/board/board_and_panel.h"
#include "desktop/dialogs/new_game_dialog.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/editor/editor_tools.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study.h"
#include "store/user_data.h"

namespace parlour::desktop {

EditorPage::EditorPage(Stage& stage, const Record& game)
    : stage_(stage),
      editor_(game),
      board_(new EditorBoard(std::bind_front(&EditorPage::on_touch, this))),
      panel_(new QWidget),
      tool_area_(new QScrollArea),
      note_(make_paragraph("warning")) {
    new BoardAndPanel(*this, *board_, nullptr, *panel_, [this](bool below) {
        constexpr int height_below = 278;
        panel_->setMinimumHeight(below ? height_below : 0);
        panel_->setMaximumHeight(below ? height_below : QWIDGETSIZE_MAX);
    });
    setFocusProxy(board_);
    build_panel();
    replace_tools();

    connect(&editor_, &EditorPresenter::changed, this, [this] { redraw(true); });
    connect(&editor_, &EditorPresenter::stroke_begun, this,
            [&stage] { stage.play_sound(scene::Sound::tap); });
    connect(&editor_, &EditorPresenter::refused, this, [&stage](const Message& reason) {
        stage.warn(reason);
        stage.play_sound(scene::Sound::refusal);
    });
}

void EditorPage::build_panel() {
    auto* column = new QVBoxLayout(panel_);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->addWidget(make_label("heading", translated(say("Set up"))), 1);
    add_button(*top, "plain", say("Options…"), [this] { choose_options(); });

    auto* sheet = new QWidget;
    tool_column_ = new QVBoxLayout(sheet);
    tool_column_->setContentsMargins({});
    tool_column_->addStretch();
    tool_area_->setWidget(sheet);
    tool_area_->setWidgetResizable(true);
    tool_area_->setFocusPolicy(Qt::NoFocus);
    tool_area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(tool_area_, 1);
    note_->setObjectName("problem");
    column->addWidget(note_);

    auto* changes = new QHBoxLayout;
    column->addLayout(changes);
    undo_button_ = add_button(*changes, "plain", say("Undo"), [this] { editor_.undo(); });
    if (editor_.can_erase())
        add_button(*changes, "plain", say("Clear"), [this] { editor_.clear(); });
    add_button(*changes, "plain", say("Reset"), [this] { editor_.reset(); });
    auto* ways_on = new QHBoxLayout;
    column->addLayout(ways_on);
    playing_buttons_ = {add_button(*ways_on, "primary", say("Play"), [this] { play(); }),
                        add_button(*ways_on, "plain", say("Analyse"), [this] { analyse(); })};
    add_button(*ways_on, "plain", say("Close"), [this] { leave(); });
}

QPushButton* EditorPage::add_button(QBoxLayout& row, const char* role, const Message& text,
                                    std::function<void()> command) {
    QPushButton* button = make_button(role, translated(text));
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, command = std::move(command)] {
        try {
            command();
        } catch (const Error& error) {
            show_problem(this, error.message());
        }
    });
    return button;
}

void EditorPage::replace_tools() {
    delete tools_;
    tools_ = new EditorTools(editor_, stage_.user_data().settings().preferences);
    tool_column_->insertWidget(0, tools_);
    QWidget* before = board_;
    for (QWidget* tool : tools_->findChildren<QWidget*>()) {
        if (!(tool->focusPolicy() & Qt::TabFocus) || tool->focusProxy() ||
            tool->window() != window())
            continue;
        setTabOrder(std::exchange(before, tool), tool);
    }
    redraw(false);
}

QString EditorPage::title() const {
    return translated(say("{0}: set up a position", game()->name));
}

QString EditorPage::status() const {
    return translated(editor_.can_erase()
                          ? say("Click or drag to place pieces, and click again to remove them")
                          : say("Click or drag to paint"));
}

std::optional<Record> EditorPage::record() const {
    return editor_.problem() ? std::nullopt : std::optional(editor_.record());
}

void EditorPage::on_touch(EditorBoard::Touch touch, const std::string& place) {
    if (touch == EditorBoard::Touch::carry_on) return editor_.paint_on(place);
    const bool erases = touch == EditorBoard::Touch::erase && editor_.can_erase();
    editor_.paint(erases ? EditKit::nothing : tools_->piece(), place);
}

void EditorPage::redraw(bool glides) {
    const scene::Context context{stage_.user_data().settings().preferences};
    const scene::GameView& view = editor_.game().view;
    board_->present(view.draw(editor_.seen(), context), view.places(editor_.seen(), context),
                    editor_.kit(), glides);
    tools_->refresh();
    const Refusal problem = editor_.problem();
    const QString note = sentence(problem.value_or(Message{}));
    if (note != note_->text()) announce(*this, note);
    note_->setText(note);
    note_->setVisible(problem.has_value());
    undo_button_->setEnabled(editor_.can_undo());
    for (QPushButton* button : playing_buttons_) button->setEnabled(!problem);
    emit changed();
}

void EditorPage::choose_options() {
    const auto chosen =
        ask_for_new_game(this, editor_.setup(), stage_.user_data().settings().engines);
    if (!chosen) return;
    if (!editor_.loses_work_to(*chosen) ||
        confirm(this, say("Begin again?"), say("Other options need a new board."),
                say("Begin again"))) {
        editor_.take_setup(*chosen);
    }
    replace_tools();
}

void EditorPage::play() {
    stage_.play(editor_.record());
}

void EditorPage::analyse() {
    open_study(stage_, editor_.record());
}

void EditorPage::leave() {
    if (!editor_.can_undo() ||
        confirm(this, say("Leave this position?"),
                say("To keep it, cancel and choose Play or Save."), say("Leave"))) {
        emit done();
    }
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        leave();
    } else if (event->matches(QKeySequence::Undo)) {
        editor_.undo();
    } else if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9) {
        tools_->choose_brush(event->key() - Qt::Key_1);
    } else {
        Page::keyPressEvent(event);
    }
}

}  // namespace parlour::desktop
