#include "desktop/study/move_note.h"

#include "core/percent.h"
#include "core/text.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {
namespace {

using Messages = std::vector<Message>;

Message line_text(const std::vector<std::string>& line) {
    return say("The line: {0}.", join(line, ", "));
}

Message loss_text(const coach::ReviewedMove& move, bool has_chances) {
    const int loss = percent_of(move.loss);
    if (loss == 0) return say("Better was {0}.", move.best);
    if (!has_chances) return say("Needless risk: {0}%. Better was {1}.", loss, move.best);
    if (move.exact) return say("Chances lost: {0}%, proved. Better was {1}.", loss, move.best);
    return say("Chances lost: {0}%. Better was {1}.", loss, move.best);
}

void tell_of_move(Messages& all, const StudyPresenter& study, const coach::ReviewedMove& move) {
    if (is_fault(&move)) all.push_back(loss_text(move, study.analysis().review().has_chances));
    if (!move.remark.empty()) {
        all.push_back(say("{0}.", sentence(move.remark).toStdString()));
    } else if (move.verdict == coach::Verdict::good) {
        all.push_back(say("The coach would play {0}.", move.best));
    } else if (move.verdict == coach::Verdict::best) {
        all.push_back(say("The coach finds nothing better."));
    }
}

void tell_of_outlook(Messages& all, const StudyPresenter& study, const coach::Outlook& outlook) {
    const Players& players = study.players();
    const int percent = percent_of(outlook.chances);
    all.push_back(say("Winning chances: {0} {1}%, {2} {3}%.", display_name(players, 0), percent,
                      display_name(players, 1), 100 - percent));
    if (!outlook.line.empty())
        all.push_back(say("The best move now is {0}.", outlook.line.front()));
}

Message opening_words(const StudyPresenter& study) {
    if (study.replay().allows_trying()) {
        return say("Step through the game with ← and →, or try a move of your own on the board.");
    }
    return say("Step through the game with ← and →.");
}

}  // namespace

QStringList coach_sentences(const StudyPresenter& study) {
    Messages all;
    if (study.shows_line()) all.push_back(line_text(study.best_line()));
    if (const auto* move = study.judged_move(study.place_of_move()))
        tell_of_move(all, study, *move);
    if (const auto* outlook = study.outlook()) {
        tell_of_outlook(all, study, *outlook);
    } else if (study.wants_outlook()) {
        all.push_back(say("Thinking…"));
    }
    if (all.empty() && study.place_of_move() == 0) all.push_back(opening_words(study));
    QStringList sentences;
    for (const Message& message : all) sentences << translated(message);
    return sentences;
}

}  // namespace parlour::desktop
