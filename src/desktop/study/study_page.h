#pragma once

#include "desktop/study/study_presenter.h"
#include "desktop/window/page.h"
#include "desktop/window/stage.h"

namespace parlour::desktop {

class ChancesGraph;
class StudyBoard;
class StudyPanel;

/// The replay of one game, and its review.
class StudyPage : public Page {
    Q_OBJECT

public:
    StudyPage(Stage& stage, Record record);
    StudyPage(const StudyPage&) = delete;
    StudyPage& operator=(const StudyPage&) = delete;
    ~StudyPage() override;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] const GameModel* game() const override { return &study_.game().model; }
    [[nodiscard]] std::optional<Record> record() const override { return study_.replay().record(); }

    [[nodiscard]] const StudyPresenter& study() const { return study_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void bind_keys();
    void show_scene();
    void refresh();

    StudyPresenter study_;
    StudyBoard* board_;
    ChancesGraph* graph_;
    StudyPanel* panel_;
    QString told_status_;
};

}  // namespace parlour::desktop
