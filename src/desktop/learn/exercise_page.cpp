#include "desktop/learn/exercise_page.h"

#include <QKeyEvent>

#include "desktop/access/announcer.h"
#include "desktop/board/board_and_panel.h"
#include "desktop/board/position_board.h"
#include "desktop/language/renewal.h"
#include "desktop/learn/exercise_panel.h"
#include "desktop/look/words.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

using Kind = coach::Response::Kind;
using Motion = PositionBoard::Motion;

constexpr Duration between_moves{650};
constexpr Duration to_see_a_mark{900};
constexpr Duration to_see_a_mistake{1700};

/// A spectator is offered no moves.
Observation watched(Observation seen) {
    seen.viewer = spectator;
    return seen;
}

}  // namespace

ExercisePage::ExercisePage(Stage& stage, const Game& game, scene::Preferences preferences)
    : stage_(stage),
      game_(game),
      board_(new PositionBoard(game, preferences)),
      panel_(new ExercisePanel) {
    new BoardAndPanel(*this, *board_, nullptr, *panel_,
                      [this](bool below) { panel_->set_below(below); });
    // It has nothing to show, and takes no input, until begin().
    QSizePolicy policy = board_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    board_->setSizePolicy(policy);
    board_->hide();
    board_->installEventFilter(this);
    pace_.setSingleShot(true);

    connect(&pace_, &QTimer::timeout, this, &ExercisePage::next_beat);
    connect(panel_, &ExercisePanel::closed, this, &Page::done);
    connect(board_, &PositionBoard::played, this, &ExercisePage::take);
    connect(board_, &PositionBoard::refused, this, &ExercisePage::refuse);
    connect(&board_->timeline(), &Timeline::heard, this,
            [this](scene::Sound sound) { stage_.play_sound(sound); });
    const auto show_standing = [this] {
        panel_->show_standing(board_->timeline().scene(), seen_.viewer.value_or(0),
                              board_->seen().to_move);
    };
    connect(&board_->timeline(), &Timeline::scene_changed, this, show_standing);
    on_language_change(this, show_standing);
}

bool ExercisePage::ready() const {
    return board_->seen().viewer_to_move();
}

void ExercisePage::begin(const Observation& seen, scene::Items marks) {
    pace_.stop();
    beats_.clear();
    seen_ = seen;
    marks_ = std::move(marks);
    board_->reset();
    board_->show_position(seen_);
    board_->set_marks(marks_);
    board_->show();
    setFocusProxy(board_);
    board_->setFocus();
}

void ExercisePage::hold() {
    board_->show_position(watched(seen_), Motion::glide);
}

void ExercisePage::demonstrate(const std::string& action) {
    hold();
    board_->set_marks(marks_for(action, true));
    board_->setFocus();
    after(to_see_a_mark, [this, action] { take(action); });
}

void ExercisePage::play_out(const coach::Response& response, const Then& then) {
    if (response.kind == Kind::refused) {
        wait_for_move();
        return refuse(response.remark);
    }
    const bool wrong = response.kind == Kind::wrong;
    panel_->set_remark({});
    if (!wrong && !response.remark.empty()) marks_.clear();
    board_->set_marks(wrong ? marks_for(response.moves.front().action, false) : marks_);
    for (const auto& move : response.moves) {
        if (&move == &response.moves.front()) {
            show_move(move.after);
        } else {
            after(between_moves, [this, move] {
                announce(*this, translated(say("{0}: {1}", say("Opponent"), move.action)));
                show_move(move.after);
            });
        }
    }
    if (!wrong && !response.moves.empty()) seen_ = response.moves.back().after;
    after({}, [this, kind = response.kind, remark = response.remark, then] {
        if (kind == Kind::wrong) {
            panel_->set_remark(translated(remark), ExercisePanel::Mood::bad);
            stage_.play_sound(scene::Sound::refusal);
            return after(to_see_a_mistake, [this] { wait_for_move(); });
        }
        panel_->set_remark(translated(remark));
        if (kind == Kind::right) wait_for_move();
        if (kind == Kind::finished && ready()) hold();
        then();
    });
}

void ExercisePage::show_move(Observation seen) {
    board_->show_position(watched(std::move(seen)), Motion::animate);
}

void ExercisePage::wait_for_move() {
    board_->show_position(seen_, Motion::glide);
    board_->set_marks(marks_);
}

void ExercisePage::refuse(const Message& reason) {
    panel_->set_remark(sentence(reason), ExercisePanel::Mood::bad);
    stage_.play_sound(scene::Sound::refusal);
}

scene::Items ExercisePage::marks_for(const std::string& action, bool good) const {
    return scene::mark_move(scene::presses_for(game_.view, seen_, board_->context(), action),
                            good ? scene::Tone::advice : scene::Tone::bad);
}

void ExercisePage::after(Duration wait, Then happen) {
    beats_.push_back({wait, std::move(happen)});
    if (!pace_.isActive()) pace_.start(beats_.front().wait);
}

void ExercisePage::next_beat() {
    // A game's own story, such as an eraser at work, is told to its end first.
    if (board_->timeline().in_frames()) return pace_.start(Duration(100));
    pace_.stop();
    const Then happen = std::move(beats_.front().happen);
    beats_.pop_front();
    happen();
    if (!beats_.empty() && !pace_.isActive()) pace_.start(beats_.front().wait);
}

bool ExercisePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool presses = event->type() == QEvent::MouseButtonPress || key == Qt::Key_Return ||
                         key == Qt::Key_Enter || key == Qt::Key_Space;
    if (!presses || !playing_out()) return false;
    board_->timeline().skip();
    next_beat();
    return true;
}

}  // namespace parlour::desktop
