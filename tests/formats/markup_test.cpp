#include "formats/sgf/markup.h"

#include <gmock/gmock.h>

#include "formats/sgf/sgf.h"
#include "table/replay.h"

namespace parlour::test {
namespace {

using sgf::Markup;
using Shape = Markup::Shape;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<Markup> markup_at(std::string_view text, int position) {
    Replay replay(sgf::read(text).games.front().open(Purpose::play));
    replay.seek(position);
    return sgf::markup_in(replay.record(), replay.nodes_here());
}

TEST(Markup, NamesItsPlacesInTheGamesOwnNotation) {
    EXPECT_THAT(
        markup_at(R"((;SZ[9];B[ee]TR[aa]SQ[ii]CR[ee]MA[ba:ca]LB[bb:a\:1]))", 1),
        UnorderedElementsAre(Markup{"a9", Shape::triangle}, Markup{"j1", Shape::square},
                             Markup{"e5", Shape::circle}, Markup{"b9", Shape::cross},
                             Markup{"c9", Shape::cross}, Markup{"b8", Shape::label, "a:1"}));
    EXPECT_THAT(markup_at("(;GM[2];B[f5]TR[ab])", 1), ElementsAre(Markup{"a2", Shape::triangle}));
}

TEST(Markup, LastsUntilTheNextMoveOrTheNextMarkup) {
    constexpr std::string_view game = "(;SZ[9]AB[cc]TR[cc];W[ee]SQ[aa];CR[bb];B[dd])";
    EXPECT_THAT(markup_at(game, 0), ElementsAre(Markup{"c7", Shape::triangle}));
    EXPECT_THAT(markup_at(game, 1), ElementsAre(Markup{"b8", Shape::circle}));
    EXPECT_THAT(markup_at(game, 2), IsEmpty());
}

TEST(Markup, PassesOverWhatIsNotOnTheBoard) {
    EXPECT_THAT(markup_at("(;SZ[9]TR[zz][][aa]LB[bb][zz:A])", 0),
                ElementsAre(Markup{"a9", Shape::triangle}));
}

}  // namespace
}  // namespace parlour::test
