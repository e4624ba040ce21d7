#pragma once

#include <QWidget>

#include "scene/scene.h"

class QBoxLayout;
class QScrollArea;
class QTabBar;

namespace parlour::desktop {

class FactsCard;
class LineList;
class NoteCard;
class SeatRow;
class StudyPresenter;
class SummaryCard;

/// Everything beside a study's board: the seats, the note, and tabs for the moves and the summary.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(StudyPresenter& study);

    void show_scene(const scene::Scene& scene, const std::vector<scene::Sprite>& pieces);
    /// Below the board, the panel has two columns. If one is the note, the seats get a tab.
    void set_below(bool below);

signals:
    void try_again(int position);
    void done();

private:
    enum Tab { moves_tab, summary_tab, seats_tab };

    [[nodiscard]] QWidget* make_standing();
    [[nodiscard]] QWidget* make_tabs();
    [[nodiscard]] QLayout* make_buttons();

    StudyPresenter& study_;
    QWidget* heading_;
    std::vector<SeatRow*> seats_;
    FactsCard* facts_;
    QWidget* standing_;
    NoteCard* note_;
    LineList* moves_;
    SummaryCard* summary_;
    QScrollArea* seats_page_;
    QTabBar* tab_bar_;
    QWidget* tabs_;
    QBoxLayout* parts_;
    QBoxLayout* foot_;
    bool follows_user_ = false;  // From the summary to the moves, at their first step.
};

}  // namespace parlour::desktop
