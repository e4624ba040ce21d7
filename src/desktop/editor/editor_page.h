#pragma once

#include "coach/editor.h"
#include "desktop/editor/editor_board.h"
#include "desktop/window/page.h"
#include "desktop/window/stage.h"
#include "games/catalog.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace parlour::desktop {

class EditorTools;

/// Setting up a position by hand, to play or to analyse.
class EditorPage : public Page {
public:
    EditorPage(Stage& stage, const Record& game);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] const GameModel* game() const override { return &game_.model; }
    /// Empty while the position has a problem.
    [[nodiscard]] std::optional<Record> record() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void build_panel();
    QPushButton* add_button(QBoxLayout& row, const char* role, const Message& text,
                            void (EditorPage::*command)());
    void replace_tools();
    void on_touch(EditorBoard::Touch touch, const std::string& place);
    /// After a change, or its refusal.
    void show_result(const Refusal& refusal);
    void redraw(bool glides);

    void undo();
    void clear();
    void reset();
    void choose_options();
    void play();
    void analyse();
    void leave();

    Stage& stage_;
    const Game& game_;
    coach::Editor editor_;
    EditorBoard* board_;
    QWidget* panel_;
    QScrollArea* tool_area_;
    QBoxLayout* tool_column_ = nullptr;
    EditorTools* tools_ = nullptr;
    QLabel* note_;
    QPushButton* undo_button_ = nullptr;
    std::vector<QPushButton*> playing_buttons_;
};

}  // namespace parlour::desktop
