#include "coach/editor.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using coach::Editor;
using testing::ElementsAre;
using testing::HasSubstr;

History edited(std::string_view game, std::string_view settings, const std::string& edit) {
    History history(record_of(game, settings));
    history.take({.kind = Step::Kind::edit, .text = edit});
    return history;
}

std::string edit_of(const Editor& editor) {
    return editor.record().tree.step(1).text;
}

void paint(Editor& editor, char piece, std::string_view places) {
    for (const std::string_view place : words(places)) {
        EXPECT_EQ(editor.paint(piece, place), allowed);
    }
}

TEST(Edits, AnImpossibleOneSaysWhyAndChangesNothing) {
    const std::vector<std::array<const char*, 4>> cases{
        {"four-in-a-row", "", "x:a6 o:a4", "a4 would float, since a5 is empty"},
        {"four-in-a-row", "", "x:a6 x:b6 x:c6 x:d6", "would have won the game already"},
        {"four-in-a-row", "", "x:h6", "h6 is off the board"},
        {"prisoner-go", "", "x:a1 o:a2 o:b1", "the group at a1 would have no liberty"},
        {"prisoner-go", "", "x:a1 moves-left:0", "moves-left must be a whole number from 1"},
        {"quixo", "", "x:a1 3:b1", "is not an edit"},
        {"quixo", "", "x:a1 to-move:3", "to-move must be a whole number from 1 to 2"},
        {"filler", "", "1:a1 7:b1", "is not an edit such as 3:c4"},
        {"filler", "width=4 height=4", "1:a1 1:b1 1:c1 1:d1 1:d2 1:d3 1:d4", "the same patch"},
        {"morris", "", "x:d2", "9 men at most, not 1 on the board and 9 in hand"},
        {"morris", "", "hand-1:3 x:d4", "is not a point of the board"},
        {"dots-and-boxes", "", "x:a1-b1 x:a1-b2", "not next to each other"},
        {"dots-and-boxes", "", "x:box-f1", "off the board"}};
    for (const auto& [game, settings, edit, cause] : cases) {
        const Record record = record_of(game, settings);
        const auto state = record.game->start(record.start);
        EXPECT_THAT(error_of([&, text = edit] { state->edit(text); }), HasSubstr(cause));
        EXPECT_TRUE(state->equals(*record.game->start(record.start))) << edit;
    }
}

TEST(Edits, SetUpMarksMakeALineWithThoseThatArePlayed) {
    History history = edited("four-in-a-row", "", "o:a6 o:b6 o:c6 to-move:2");
    play_moves(history, "4");
    EXPECT_EQ(winners_of(history), SeatSet{1});
}

TEST(Edits, PrisonersAndTheMovesLeftDecidePrisonerGo) {
    History history =
        edited("prisoner-go", "", "o:a1 x:a2 prisoners-2:3 prisoners-1:3 moves-left:1");
    play_moves(history, "b1");
    EXPECT_THAT(history.now().observe(spectator).scores, ElementsAre(4, 3));
    EXPECT_EQ(winners_of(history), SeatSet{0});
}

TEST(Edits, ADotPointsAtOneOfFourSeats) {
    const History history = edited("quixo", "players=4", "x:a1 o:b1 3:c1 4:d1 to-move:3");
    EXPECT_EQ(rows_of(history).front(), "xoXO.");
    EXPECT_EQ(refusal_of(history, "c1-c5"), "");
    EXPECT_THAT(refusal_of(history, "a1-a5"), HasSubstr("points at your partner"));
}

TEST(Edits, AFillerSeatOwnsThePatchAtItsCorner) {
    const History history = edited("filler", "", "1:a1 1:b1 1:a2 2:c1 2:b2 2:a3");
    EXPECT_EQ(history.now().observe(spectator).scores.front(), 3);
}

TEST(Edits, MorrisPlaysOnFromHandsThatNoGameLeaves) {
    History history = edited("morris", "", "x:a1 x:d1 x:g4 hand-1:0 hand-2:3");
    EXPECT_EQ(legal_of(history).size(), 63U);
    play_moves(history, "g4-g1 d2");  // The mill finds no man to remove.
    EXPECT_EQ(history.now().to_move(), SeatSet{0});
    EXPECT_EQ(winners_of(edited("morris", "", "hand-2:2")), SeatSet{0});
}

TEST(Edits, ABoxIsOwnedExactlyWhileItIsClosed) {
    const auto scores = [](const std::string& edit) {
        return edited("dots-and-boxes", "size=3", edit).now().observe(spectator).scores;
    };
    EXPECT_THAT(scores("x:a1-b1 x:a1-a2 x:a2-b2 o:b1-b2"), ElementsAre(0, 1));
    EXPECT_THAT(scores("x:box-a1 o:box-b1"), ElementsAre(1, 1));
    EXPECT_THAT(scores("x:box-a1 o:box-b1 .:b1-b2"), ElementsAre(0, 0));
    EXPECT_THAT(scores("x:box-a1 o:box-b1 .:box-a1"), ElementsAre(0, 0));
    EXPECT_THAT(scores("x:b1-c1 x:c1-c2 x:b2-c2 o:box-a1"), ElementsAre(0, 2));
}

TEST(Editor, AStrokeIsOneStepOfUndoAndASecondClickErases) {
    Editor editor(record_of("gomoku"));
    EXPECT_FALSE(editor.can_undo());
    paint(editor, 'x', "a1");
    paint(editor, 'o', "b1");
    for (const char* place : {"b2", "b3"}) EXPECT_EQ(editor.paint_on(place), allowed);
    EXPECT_EQ(edit_of(editor), "x:a1 o:b1 o:b2 o:b3 to-move:1");
    editor.undo();
    EXPECT_EQ(edit_of(editor), "x:a1 to-move:1");
    paint(editor, 'x', "a1");
    EXPECT_EQ(edit_of(editor), "to-move:1");
}

TEST(Editor, GoesOnThroughPositionsThatAreOver) {
    Editor editor(record_of("reversi"));
    EXPECT_EQ(editor.clear(), allowed);
    EXPECT_THAT(english(editor.problem().value()), HasSubstr("the game would be over"));
    EXPECT_EQ(editor.give_turn_to(1), allowed);
    paint(editor, 'o', "a1");
    paint(editor, 'x', "b1");
    EXPECT_EQ(editor.problem(), allowed);
    EXPECT_THAT(legal_of(History(editor.record())), ElementsAre("c1"));
    EXPECT_FALSE(editor.record().fresh);
    editor.reset();
    EXPECT_EQ(edit_of(editor), "to-move:1");
}

TEST(Editor, ObjectsToWhatOnlyAnImportMayHold) {
    for (const char* game : {"gomoku", "tricky-five"}) {
        Editor editor(record_of(game));
        paint(editor, 'x', "a1 a2 a3 a4 a5");
        EXPECT_THAT(english(editor.problem().value()), HasSubstr("would have won"));
    }
    Editor editor(record_of("go"));
    paint(editor, 'x', "a2 b1");
    paint(editor, 'o', "a1");
    EXPECT_THAT(english(editor.problem().value()), HasSubstr("no liberty"));
}

TEST(Editor, DiscsFallAndMenComeFromTheHand) {
    Editor rack(record_of("four-in-a-row"));
    paint(rack, 'x', "c1 c1 c1");
    EXPECT_NE(rack.paint('x', "c1"), allowed);
    EXPECT_EQ(edit_of(rack), "x:c4 x:c5 x:c6 to-move:1");
    paint(rack, EditKit::nothing, "c5");
    EXPECT_EQ(edit_of(rack), "x:c6 to-move:1");

    Editor morris(record_of("morris"));
    paint(morris, 'o', "d2");
    EXPECT_EQ(edit_of(morris), "o:d2 hand-2:8 to-move:1");
}

TEST(Editor, BeginsJustBeforeTheEndOfAFinishedGame) {
    const Editor editor(played("four-in-a-row", "", "1 2 1 2 1 2 1").record());
    EXPECT_EQ(edit_of(editor), "x:a4 o:b4 x:a5 o:b5 x:a6 o:b6 to-move:1");
    EXPECT_FALSE(editor.can_undo());
}

}  // namespace
}  // namespace parlour::test
