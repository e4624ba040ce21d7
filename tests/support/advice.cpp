#include "support/advice.h"

#include <gtest/gtest.h>

#include "core/text.h"

namespace parlour::test {

Message explained(const History& game, std::string_view action) {
    Thinking thinking = unhurried();
    return game.record().game->tutor().explain(seen_in(game), action, thinking);
}

std::string reason_for(const History& game, std::string_view action) {
    EXPECT_EQ(refusal_of(game, action), "") << action;
    return english(explained(game, action));
}

std::vector<std::string> threats_in(const History& game) {
    std::vector<std::string> texts;
    for (const Threat& threat :
         game.record().game->tutor().threats(game.now().observe(spectator))) {
        texts.push_back(english(say("{0} for {1}: {2}", threat.place, threat.by + 1, threat.what)));
    }
    return texts;
}

Hint hint_for(const History& game) {
    Thinking thinking = unhurried();
    return game.record().game->tutor().hint(seen_in(game), thinking);
}

std::map<std::string, Estimate> estimates_in(const History& game) {
    Thinking thinking = unhurried();
    std::map<std::string, Estimate> by_place;
    for (const Estimate& estimate :
         game.record().game->tutor().estimate(game.now().observe(spectator), thinking)) {
        by_place[estimate.place] = estimate;
    }
    return by_place;
}

bool says(std::string_view reason, std::string_view phrase) {
    return reason.find(phrase) != std::string_view::npos;
}

std::string word_after(std::string_view reason, std::string_view phrase) {
    const std::string_view rest = reason.substr(reason.find(phrase) + phrase.size());
    return std::string(rest.substr(0, rest.find_first_of(" ,:;%")));
}

int number_after(std::string_view reason, std::string_view phrase) {
    return parse_integer(word_after(reason, phrase)).value();
}

}  // namespace parlour::test
