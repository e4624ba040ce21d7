#pragma once

#include "desktop/editor/editor_board.h"
#include "desktop/editor/editor_presenter.h"
#include "desktop/window/page.h"
#include "desktop/window/stage.h"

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
    [[nodiscard]] const GameModel* game() const override { return &editor_.game().model; }
    /// Empty while the position has a problem.
    [[nodiscard]] std::optional<Record> record() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void build_panel();
    QPushButton* add_button(QBoxLayout& row, const char* role, const Message& text,
                            std::function<void()> command);
    void replace_tools();
    void on_touch(EditorBoard::Touch touch, const std::string& place);
    void redraw(bool glides);

    void choose_options();
    void play();
    void analyse();
    void leave();

    Stage& stage_;
    EditorPresenter editor_;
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
