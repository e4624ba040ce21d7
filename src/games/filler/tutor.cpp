#include "games/filler/tutor.h"

#include <algorithm>

#include "games/common/board/turn_order.h"
#include "games/filler/claim.h"
#include "games/filler/rules.h"

namespace parlour::filler {
namespace {

/// One legal colour, tried on the board.
class TriedHue {
public:
    TriedHue(const Position& position, Seat seat, Hue hue)
        : position_(position),
          seat_(seat),
          hue_(hue),
          board_(position.board()),
          taken_(static_cast<int>(board_.flood(seat, hue).size())),
          before_(position.board(), seat, position.playing()),
          after_(board_, seat, position.playing()) {}

    [[nodiscard]] Message reason() const {
        for (const auto check :
             {&TriedHue::wins, &TriedHue::secures_most, &TriedHue::walls_off, &TriedHue::denies,
              &TriedHue::takes_most, &TriedHue::leads_race, &TriedHue::opens_up}) {
            if (Message said = (this->*check)(); !said.empty()) return said;
        }
        return {};
    }

private:
    /// Fewer cells are not worth a word beside those that are taken.
    static constexpr int handful = 3;

    /// {0} is the cells taken, and {1} the colour.
    template <class... More>
    [[nodiscard]] Message say_of_cells(const char* one, const char* many,
                                       const More&... more) const {
        return say_count(taken_, one, many, hue_, more...);
    }

    [[nodiscard]] static int gain(const Board& board, Seat seat, Hue hue) {
        return static_cast<int>(board.gains(seat, hue).size());
    }

    [[nodiscard]] std::vector<Hue> other_hues() const {
        std::vector<Hue> hues = position_.legal_actions(seat_);
        std::erase(hues, hue_);
        return hues;
    }

    [[nodiscard]] Message wins() const {
        Position later = position_;
        later.play(seat_, hue_);
        const auto outcome = later.outcome();
        if (!outcome || !outcome->winners.contains(seat_)) return {};
        return say("colour {0} ends the game, and you win", hue_);
    }

    [[nodiscard]] Message secures_most() const {
        const int half = board_.size().area() / 2;
        if (before_.certain() > half || after_.certain() <= half) return {};
        return say_of_cells(
            "colour {1} takes {0} cell, and puts over half of the map beyond anyone else's reach",
            "colour {1} takes {0} cells, and puts over half of the map beyond anyone else's reach");
    }

    [[nodiscard]] Message walls_off() const {
        const int walled = (after_.walled_off - before_.walled_off).count();
        if (walled < std::max(handful, taken_ / 2)) return {};
        return say_of_cells(
            "colour {1} takes {0} cell, and walls off {2} more that only you can reach",
            "colour {1} takes {0} cells, and walls off {2} more that only you can reach", walled);
    }

    /// The colour that the mover gives up is free for the next seat.
    [[nodiscard]] Message denies() const {
        const Seat next = next_playing(seat_, position_.playing());
        const int denied = gain(position_.board(), next, hue_);
        for (Hue hue = 1; hue <= position_.hue_count(); ++hue) {
            SeatSet holders = position_.holders(hue);
            holders.erase(seat_);
            if (hue != hue_ && holders.empty() && gain(board_, next, hue) + handful > denied)
                return {};
        }
        if (taken_ == 0) {
            return say(
                "colour {0} keeps that colour from the next player, who would take {1} "
                "cells with it",
                hue_, denied);
        }
        return say_of_cells(
            "colour {1} takes {0} cell, and keeps that colour from the next player, who "
            "would take {2} with it",
            "colour {1} takes {0} cells, and keeps that colour from the next player, who "
            "would take {2} with it",
            denied);
    }

    [[nodiscard]] Message takes_most() const {
        int most = 0;
        for (const Hue hue : other_hues())
            most = std::max(most, gain(position_.board(), seat_, hue));
        if (taken_ == 0 || taken_ < most) return {};
        return say_of_cells("colour {1} takes {0} cell, and no colour takes more",
                            "colour {1} takes {0} cells, and no colour takes more");
    }

    [[nodiscard]] Message leads_race() const {
        const int won = after_.likely() - before_.likely();
        if (won < handful) return {};
        for (const Hue hue : other_hues()) {
            Board board = position_.board();
            board.flood(seat_, hue);
            if (Claim(board, seat_, position_.playing()).likely() > after_.likely()) return {};
        }
        return say_count(
            won, "colour {1} gains the most ground: it puts you ahead in the race to {0} more cell",
            "colour {1} gains the most ground: it puts you ahead in the race to {0} more cells",
            hue_);
    }

    [[nodiscard]] Message opens_up() const {
        const auto growth = [this](Hue hue) {
            return gain(board_, seat_, hue) - gain(position_.board(), seat_, hue);
        };
        Hue best = hue_;
        for (Hue hue = 1; hue <= position_.hue_count(); ++hue) {
            if (growth(hue) > growth(best)) best = hue;
        }
        if (growth(best) < std::max(handful, taken_)) return {};
        return say_of_cells(
            "colour {1} takes {0} cell, and brings {2} more of colour {3} within reach",
            "colour {1} takes {0} cells, and brings {2} more of colour {3} within reach",
            growth(best), best);
    }

    const Position& position_;
    Seat seat_;
    Hue hue_;
    Board board_;  ///< After the move, even if a new round then begins.
    int taken_;
    Claim before_;
    Claim after_;
};

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const auto& position = seen.as<Position>();
    return TriedHue(position, *seen.viewer, position.parse(action)).reason();
}

}  // namespace

Tutor tutor() {
    return {.explain = explain};
}

}  // namespace parlour::filler
