#pragma once

#include "games/dots_and_boxes/engine/web.h"

namespace parlour::dots_and_boxes {

/// A web on which boxes are taken as part of the move that gives them, except for the last of a
/// long chain, where the taker has a choice. Nothing is lost by that.
class TakingWeb {
public:
    /// All that a move changes beside the web.
    struct Standing {
        Seat mover = 0;
        int lead = 0;   ///< The mover's boxes less the other side's.
        int taken = 0;  ///< By both sides, since this object was made.
        std::optional<Run> choice;
        std::uint64_t cut_hash = 0;
        int cuts = 0;
    };

    /// The web may have one run, which must be a choice.
    TakingWeb(Web web, int lead);

    [[nodiscard]] const Web& web() const { return web_; }
    [[nodiscard]] const Standing& now() const { return now_; }

    /// Returns what to give to take_back().
    Standing play(String string);
    void take_back(const Standing& before);

private:
    int cut(String string);
    void take_from(Web::Coin coin);

    Web web_;
    Standing now_;
    std::vector<String> cuts_;
};

}  // namespace parlour::dots_and_boxes
