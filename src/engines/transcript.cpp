#include "engines/transcript.h"

#include <algorithm>

#include "games/common/board/mark.h"

namespace parlour::engines {
namespace {

Transcript beginning_at(const Standing& standing) {
    return {standing.observe(spectator).sight->text_board().rows,
            standing.over() ? 0 : standing.to_move().first()};
}

}  // namespace

bool is_move(const Step& step) {
    return step.kind == Step::Kind::action && (step.text == pass_action || parse_cell(step.text));
}

std::string piece_edit(Seat seat, const std::string& cell) {
    return static_cast<char>(mark_of(seat)) + (':' + cell) + ' ';
}

bool Transcript::continues(const Transcript& earlier) const {
    return rows == earlier.rows &&
           std::ranges::mismatch(earlier.moves, moves).in1 == earlier.moves.end();
}

Transcript transcript_of(const Record& blank, const std::vector<Step>& steps) {
    Standing standing(blank);
    Transcript transcript = beginning_at(standing);
    auto replayed = steps.begin();  // Only an edit needs the game replayed.
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        if (is_move(*step)) transcript.moves.push_back({step->seat, step->text});
        if (step->kind != Step::Kind::edit) continue;
        while (replayed != step) standing.retake(*replayed++);
        const auto before = beginning_at(standing).rows;
        standing.retake(*replayed++);
        // No engine would take the move that follows this, so it gets the position after it.
        if (step->text.ends_with("any-move") && replayed != steps.end())
            standing.retake(*(step = replayed++));
        Transcript after = beginning_at(standing);
        if (after.rows != before || transcript.moves.empty() || is_move(*step))
            transcript = std::move(after);
    }
    return transcript;
}

std::vector<Cell> cells_of(const std::vector<std::string>& rows, Seat seat) {
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == static_cast<char>(mark_of(seat))) cells.push_back({x, y});
        }
    }
    return cells;
}

}  // namespace parlour::engines
