#pragma once

namespace parlour::scene {

/// The effects that all games share.
enum class Sound {
    tap,      ///< The lightest: a flag, a pass, a turn of the wheel.
    place,    ///< A piece is set down.
    slide,    ///< Something is pushed along.
    flip,     ///< Pieces turn over, or an area opens.
    capture,  ///< Pieces leave the board.
    gain,     ///< Something is eaten, picked up or scored.
    shot,
    splash,
    alarm,  ///< Danger is near.
    crash,
    blast,
    // The front end makes the rest itself.
    refusal,
    beat,  ///< Of the countdown.
    go,
    win,
    loss,
    draw
};

}  // namespace parlour::scene
