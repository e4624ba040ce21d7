#pragma once

#include "desktop/advice/situation.h"
#include "scene/overlays.h"

/// Works out each overlay, on any thread. The game must have it.
namespace parlour::desktop {

/// One seat's threats, in words.
struct ThreatNote {
    scene::Menace menace = scene::Menace::theirs;
    Message role;
    std::vector<Message> threats;  ///< "five in a row (h8, j8)"
};

struct Overlay {
    scene::Items marks;
    std::vector<ThreatNote> notes;  ///< Of the seats that threaten, the viewer last.
};

[[nodiscard]] Overlay legal_moves_overlay(const Situation& situation,
                                          const std::vector<std::string>& actions);
[[nodiscard]] Overlay threats_overlay(const Situation& situation);
[[nodiscard]] Overlay estimate_overlay(const Situation& situation, const std::stop_token& stop);

}  // namespace parlour::desktop
