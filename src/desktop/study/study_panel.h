#pragma once

#include <QWidget>

#include "scene/scene.h"

class QBoxLayout;

namespace parlour::desktop {

class FactsCard;
class LineList;
class NoteCard;
class SeatRow;
class StudyPresenter;

/// Everything beside a study's board.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(StudyPresenter& study);

    void show_scene(const scene::Scene& scene);
    /// Below the board, the panel is laid out in two columns.
    void set_below(bool below);

signals:
    void try_again(int position);
    void done();

private:
    const StudyPresenter& study_;
    QWidget* heading_;
    std::vector<SeatRow*> seats_;
    FactsCard* facts_;
    NoteCard* note_;
    LineList* moves_;
    QBoxLayout* halves_;
};

}  // namespace parlour::desktop
