#pragma once

#include <QListView>

#include "scene/scene.h"

namespace parlour::desktop {

class StudyPresenter;

/// The moves of the line that a study follows. A click goes to one. It reads only the rows that
/// are on show, so a long game costs no more than a short one.
class LineList : public QListView {
    Q_OBJECT

public:
    explicit LineList(StudyPresenter& study);

    void set_pieces(std::vector<scene::Sprite> pieces);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Rows;
    class Painter;

    void show_place();

    const StudyPresenter& study_;
    std::vector<scene::Sprite> pieces_;
    int shown_position_ = -1;
};

}  // namespace parlour::desktop
