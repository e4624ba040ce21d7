#pragma once

#include <map>

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/games.h"
#include "table/move_text.h"
#include "table/tutor.h"

/// A game's tutor, asked for the first seat to move.
namespace parlour::test::advice {

inline Observation seen_in(const History& history) {
    return history.now().observe(history.now().to_move().first());
}

inline std::string why(const History& history, std::string_view action) {
    EXPECT_EQ(refusal_of(history, action), "") << action;
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    return english(history.record().game->tutor().explain(seen_in(history), action, thinking));
}

/// Each as "d4 by 1: the capture of 2 stones".
inline std::vector<std::string> threats_in(const History& history) {
    std::vector<std::string> texts;
    for (const Threat& threat :
         history.record().game->tutor().threats(history.now().observe(spectator))) {
        texts.push_back(english(say("{0} by {1}: {2}", threat.place, threat.by + 1, threat.what)));
    }
    return texts;
}

inline std::map<std::string, Estimate> estimates_in(const History& history) {
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    std::map<std::string, Estimate> by_place;
    for (const Estimate& estimate :
         history.record().game->tutor().estimate(history.now().observe(spectator), thinking)) {
        by_place[estimate.place] = estimate;
    }
    return by_place;
}

inline bool says(std::string_view reason, std::string_view phrase) {
    return reason.find(phrase) != std::string_view::npos;
}

/// The word that follows `phrase` in a reason, without its punctuation.
inline std::string word_after(std::string_view reason, std::string_view phrase) {
    const std::string_view rest = reason.substr(reason.find(phrase) + phrase.size());
    return std::string(rest.substr(0, rest.find_first_of(" ,:;%")));
}

inline int number_after(std::string_view reason, std::string_view phrase) {
    return parse_integer(word_after(reason, phrase)).value();
}

inline History then(History history, std::string_view moves) {
    play_moves(history, moves);
    return history;
}

}  // namespace parlour::test::advice
