#pragma once

#include <QWidget>

#include "desktop/editor/editor_presenter.h"

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QSpinBox;

namespace parlour::desktop {

/// The brushes, who moves, and the numbers that the board does not show.
class EditorTools : public QWidget {
public:
    EditorTools(EditorPresenter& editor, scene::Preferences preferences);

    /// The piece of the brush that is chosen.
    [[nodiscard]] char piece() const;
    /// From 0. It does nothing if there is no such brush.
    void choose_brush(int index);
    /// Shows what the editor holds.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void add_brushes(const scene::GameView& view, scene::Preferences preferences);

    const EditorPresenter& editor_;
    QButtonGroup* brushes_;
    QGridLayout* brush_grid_;
    QComboBox* mover_;
    std::vector<QSpinBox*> counts_;
    int columns_ = 0;
};

}  // namespace parlour::desktop
