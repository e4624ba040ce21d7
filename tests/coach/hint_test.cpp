#include "coach/hint.h"

#include <gmock/gmock.h>

#include "games/catalog.h"

namespace parlour::test {
namespace {

TEST(Hints, AreForGamesWithTurns) {
    EXPECT_TRUE(coach::gives_hints(find_game("robot-pigs").model));
    EXPECT_FALSE(coach::gives_hints(find_game("snake").model));
}

}  // namespace
}  // namespace parlour::test
