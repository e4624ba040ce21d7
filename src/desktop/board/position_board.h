#pragma once

#include "desktop/board/board_widget.h"
#include "games/catalog.h"

namespace parlour::desktop {

/// A board for a page that has no table: it shows the positions that it is given, and keeps a
/// half-built move until that is whole.
class PositionBoard : public BoardWidget {
    Q_OBJECT

public:
    enum class Motion {
        cut,
        glide,
        animate  ///< One action has led here from the position before, and is heard.
    };

    PositionBoard(const Game& game, scene::Preferences preferences);

    /// Moves can be made if the observation's viewer is to move.
    void show_position(Observation seen, Motion motion = Motion::cut);
    [[nodiscard]] const Observation& seen() const { return seen_; }
    [[nodiscard]] scene::Context context() const { return {preferences_, draft_}; }

signals:
    /// Nothing has checked it yet.
    void played(const std::string& action);
    void refused(const parlour::Message& reason);

private:
    void carry_out(const scene::Intent& intent, bool glides);

    const Game& game_;
    scene::Preferences preferences_;
    Observation seen_;
    std::string draft_;
};

}  // namespace parlour::desktop
