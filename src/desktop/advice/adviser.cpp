#include "desktop/advice/adviser.h"

#include <QAction>

#include "desktop/advice/hint_card.h"
#include "desktop/advice/threat_card.h"
#include "desktop/board/board_widget.h"
#include "desktop/language/renewal.h"
#include "desktop/look/words.h"
#include "desktop/play/game_screen.h"
#include "scene/mark_parts.h"

namespace parlour::desktop {
namespace {

bool may_enter_top_ten(const Presenter& presenter) {
    const Table* table = presenter.own_table();
    return table && !table->over() && table->may_be_ranked();
}

}  // namespace

Adviser::Adviser(Stage& stage, GameScreen& screen, QAction& hint, QMenu& menu)
    : QObject(&screen),
      stage_(stage),
      screen_(screen),
      hint_card_(new HintCard),
      threat_card_(new ThreatCard),
      switches_(menu),
      hint_errand_(worker_,
                   [this](const Message& reason) {
                       enter(situation_);
                       stage_.warn(say("there is no hint: {0}", reason));
                   }),
      layers_{{{overlay_errand()}, {overlay_errand()}, {overlay_errand()}}} {
    screen.add_card(hint_card_);
    screen.add_card(threat_card_);
    screen.installEventFilter(this);
    connect(&screen, &GameScreen::changed, this, &Adviser::follow_game);
    connect(&hint, &QAction::triggered, this, &Adviser::ask_for_hint);
    connect(&switches_, &OverlaySwitches::switched, this, &Adviser::renew);
    on_language_change(this, [this] {
        if (advice_) hint_card_->show_hint(sentence(advice_->text));
        renew(OverlayKind::threats);
    });
}

// Following the game

bool Adviser::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        switches_.set_in_sight(presenter_ && screen_.isVisible());
    }
    return false;
}

void Adviser::follow_game() {
    if (!screen_.presenter()) return;
    if (screen_.presenter() != presenter_) meet(*screen_.presenter());
    auto situation = Situation::of(*presenter_);
    if (situation != situation_) enter(std::move(situation));
}

void Adviser::meet(Presenter& presenter) {
    presenter_ = &presenter;
    connect(&presenter, &QObject::destroyed, this, [this] { enter(std::nullopt); });
    switches_.suit(presenter);
    switches_.set_in_sight(screen_.isVisible());
    // A switch that was left on is no wish to give up this game's place.
    if (may_enter_top_ten(presenter) && switches_.switch_all_off()) {
        stage_.remark(say("overlays are off, so that this game can enter the top ten"));
    }
}

void Adviser::enter(std::optional<Situation> situation) {
    situation_ = std::move(situation);
    hint_errand_.drop();
    advice_.reset();
    hint_card_->dismiss();
    for (const OverlayKind kind : overlay_kinds) renew(kind);
}

// Hints

void Adviser::ask_for_hint() {
    if (!situation_ || !situation_->may_move) return;
    if (advice_) return point_to(*advice_);
    if (!hint_card_->isHidden()) return;  // It is on its way.
    hint_card_->show_thinking();
    threat_card_->hide();  // A small window has room for only one.
    hint_errand_.start([this, situation = *situation_,
                        now = *presenter_->standing()](const std::stop_token& stop) {
        return [this, advice = work_out_advice(situation, now, stop)] { show_advice(advice); };
    });
}

void Adviser::show_advice(const Advice& advice) {
    own_up_to_help();
    advice_ = advice;
    hint_card_->show_hint(sentence(advice.text));
    show_marks();
    point_to(advice);
}

/// Leaves the cursor where Enter begins the move, or plays it.
void Adviser::point_to(const Advice& advice) {
    BoardWidget& board = screen_.board();
    board.timeline().skip();
    const auto draft_for = presenter_->game().view.draft_for;
    const std::string draft = draft_for ? draft_for(presenter_->seen(), advice.action) : "";
    if (draft != presenter_->context().draft) presenter_->set_draft(draft);
    if (advice.presses.empty()) {
        board.point_at(advice.action);
    } else {
        board.point_at_mark(advice.presses.front().centre());
    }
}

// Overlays

Errand Adviser::overlay_errand() {
    return {worker_, [this](const Message& reason) {
                stage_.warn(say("the overlay cannot be shown: {0}", reason));
            }};
}

void Adviser::renew(OverlayKind kind) {
    Layer& layer = layers_[static_cast<int>(kind)];
    layer.errand.drop();
    layer.marks.clear();
    show_marks();
    const auto work = situation_ && switches_.is_on(kind) ? work_for(kind) : nullptr;
    if (!work) {
        // Otherwise the card stays until the next threats arrive, so that it does not flicker.
        if (kind == OverlayKind::threats) threat_card_->hide();
        return;
    }
    layer.errand.start([this, kind, work](const std::stop_token& stop) {
        return [this, kind, overlay = work(stop)] { show_overlay(kind, overlay); };
    });
}

/// Null if there is nothing to show just now.
std::function<Overlay(const std::stop_token&)> Adviser::work_for(OverlayKind kind) const {
    const Situation& situation = *situation_;
    if (kind == OverlayKind::estimate) return std::bind_front(estimate_overlay, situation);
    if (kind == OverlayKind::threats) {
        return [situation](const std::stop_token&) { return threats_overlay(situation); };
    }
    if (!situation.may_move) return nullptr;
    return [situation, now = *presenter_->standing()](const std::stop_token&) {
        const auto actions = now.state().legal_actions(*situation.seen.viewer);
        return actions ? legal_moves_overlay(situation, *actions) : Overlay{};
    };
}

void Adviser::show_overlay(OverlayKind kind, const Overlay& overlay) {
    own_up_to_help();
    layers_[static_cast<int>(kind)].marks = overlay.marks;
    if (kind == OverlayKind::threats && hint_card_->isHidden())
        threat_card_->show_notes(overlay.notes);
    show_marks();
}

// Showing either

void Adviser::own_up_to_help() {
    if (may_enter_top_ten(*presenter_)) {
        stage_.remark(say("with help, this game will not enter the top ten"));
    }
    presenter_->mark_helped();
}

void Adviser::show_marks() {
    scene::Items marks;
    for (const Layer& layer : layers_) scene::append(marks, layer.marks);
    if (advice_) scene::append(marks, advice_->marks);
    screen_.board().set_marks(std::move(marks));
}

}  // namespace parlour::desktop
