#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/seat.h"

namespace parlour {

/// One position as the editor sees it, and what can be done to it. Its words are those of
/// docs/coach/editor.md.
struct EditKit {
    /// What is on a place that holds nothing, and the brush that makes it so.
    static constexpr char nothing = '.';

    struct Brush {
        char piece = nothing;
        std::optional<Seat> seat;  ///< If it is a seat's piece, which then needs no name.
        Message name;
    };
    /// One of GameView::places.
    struct Place {
        std::string name;
        char piece = nothing;
    };
    /// A number that the board does not show, such as men in hand. `WORD:N` sets it.
    struct Count {
        std::string word;
        Message label;
        std::optional<Seat> seat;
        int value = 0;
        int least = 0;
        int most = 0;
    };

    std::vector<Brush> brushes;
    std::vector<Place> places;  ///< In an order that makes the position if each is set in turn.
    std::vector<Count> counts;
    /// A place where each brush can be shown, on the starting position.
    std::string sample;
    /// The edit for a brush on a place.
    std::function<std::string(char piece, std::string_view place)> stroke = piece_word;
    /// Why nobody should play from here, though the rules let it be set up.
    Refusal problem;

    [[nodiscard]] static std::string piece_word(char piece, std::string_view place) {
        return std::string{piece, ':'}.append(place);
    }
};

}  // namespace parlour
