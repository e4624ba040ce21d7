#pragma once

#include "desktop/board/board_widget.h"
#include "table/edit_kit.h"

namespace parlour::desktop {

/// A game's board on which every place can be painted, by a click, a drag or the cursor.
class EditorBoard : public BoardWidget {
public:
    enum class Touch { paint, erase, carry_on };
    using Listener = std::function<void(Touch touch, const std::string& place)>;

    explicit EditorBoard(Listener listener);

    /// Gives the scene the places as its only targets.
    void present(scene::Scene scene, const std::vector<scene::Place>& places, const EditKit& kit,
                 bool glides);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Empty off the board.
    [[nodiscard]] std::string place_at(QPointF point);

    Listener listener_;
    std::optional<Touch> next_touch_;  // Of a drag.
    std::string touched_;
};

/// For a seat's brush, the name is on the seat's card.
[[nodiscard]] Message name_of(const EditKit::Brush& brush, const scene::Scene& scene);

}  // namespace parlour::desktop
