#include "desktop/play/presenter.h"

#include "desktop/play/frame_interval.h"
#include "desktop/play/game_sounds.h"
#include "desktop/work/services.h"
#include "table/commentary.h"
#include "table/move_text.h"

namespace parlour::desktop {
namespace {

using Kind = TableEvent::Kind;

constexpr int ticks_between_saves = 3 * ticks_per_second;

}  // namespace

Presenter::Presenter(Record record, Worker& worker, scene::Preferences preferences)
    : game_(find_game(record.game->id)),
      own_table_(std::make_unique<Table>(std::move(record), app_services(worker))),
      table_(*own_table_),
      preferences_(preferences) {
    connect_up();
}

Presenter::Presenter(AnyTable& shared, scene::Preferences preferences)
    : game_(find_game(shared.game().id)), table_(shared), preferences_(preferences) {
    connect_up();
}

void Presenter::connect_up() {
    listener_ = table_.listen([this](const TableEvent& event) { on_event(event); });
    countdown_timer_.setInterval(countdown_beat);
    connect(&countdown_timer_, &QTimer::timeout, this, &Presenter::count_down);
    frame_timer_.setTimerType(Qt::PreciseTimer);
    frame_timer_.setInterval(frame_interval());
    connect(&frame_timer_, &QTimer::timeout, this, &Presenter::run_frame);
}

void Presenter::start() {
    redraw(Motion::cut);
    if (!own_table_) return on_event({Kind::company});
    if (!real_time() || table_.over() || table_.elapsed() == Duration{}) uncover();
}

void Presenter::start_still() {
    redraw(Motion::cut);
    table_.resume();
    frame_timer_.stop();
}

// Whose eyes

bool Presenter::needs_hand_over() const {
    const SeatSet persons = people(table_.players());
    const auto seat = table_.seat_on_clock();
    return game_.model.pace == Pace::secret_turns && persons.size() > 1 && seat &&
           persons.contains(*seat) && seat != uncovered_for_;
}

Viewer Presenter::viewer() const {
    const SeatSet persons = people(table_.players());
    if (persons.size() == 1) return persons.first();
    const auto seat = table_.seat_on_clock();
    return seat && persons.contains(*seat) && !needs_hand_over() ? seat : spectator;
}

Presenter::Cover Presenter::cover() const {
    if (countdown_ > 0) return Cover::countdown;
    if (table_.paused() && !table_.over()) return Cover::paused;
    return needs_hand_over() ? Cover::hand_over : Cover::none;
}

Message Presenter::status() const {
    const Observation seen = table_.observe(viewer());
    Message status = status_text(seen, table_.players(), game_.model);
    if (seen.outcome || cover() != Cover::paused) return status;
    return real_time() ? say("Paused") : say("Paused · {0}", status);
}

std::optional<Seat> Presenter::person_at_screen() const {
    // In real time, opening the menu has paused the game.
    return table_.over() || (table_.paused() && !real_time()) ? std::nullopt : viewer();
}

std::optional<Seat> Presenter::seat_to_advise() const {
    const Viewer seat = viewer();
    const bool may_move = seat && table_.to_move().contains(*seat) && cover() == Cover::none;
    return may_move && !real_time() && standing() ? seat : std::nullopt;
}

// What the user asks for

void Presenter::press(const scene::Intent& intent) {
    carry_out(intent, Motion::glide);
}

void Presenter::drag(scene::Point place) {
    if (!game_.view.drag || !drawn_.viewer_to_move()) return;
    carry_out(game_.view.drag(drawn_, context(), place), Motion::cut);
}

void Presenter::carry_out(const scene::Intent& intent, Motion motion) {
    if (!intent || cover() != Cover::none || table_.over()) return;
    if (intent.kind == scene::Intent::Kind::refuse) {
        emit refused(intent.reason);
    } else if (!viewer()) {
        const bool watches = !own_table_ && people(table_.players()).empty();
        const bool remote = table_.players()[*table_.seat_on_clock()].acts_freely();
        emit refused(
            watches ? say("you are only watching")
                    : (remote ? say("it is not your turn") : say("it is the computer's turn")));
    } else if (intent.kind == scene::Intent::Kind::draft) {
        draft_ = intent.text;
        redraw(motion);
    } else {
        const TypedMove move = parse_typed_move(intent.text);
        const Refusal refusal = table_.submit(move.seat.value_or(*viewer()), move.action);
        if (refusal && !real_time()) emit refused(*refusal);
    }
}

void Presenter::pause() {
    if (!own_table_) return table_.pause();
    countdown_ = 0;
    countdown_timer_.stop();
    table_.pause();
    emit changed();
}

void Presenter::uncover() {
    trouble_ = {};
    if (cover() == Cover::hand_over) {
        uncovered_for_ = table_.seat_on_clock();
        redraw(Motion::cut);
    } else if (cover() == Cover::paused && real_time() && own_table_) {
        countdown_ = countdown_beats;
        countdown_timer_.start();
        emit heard(scene::Sound::beat);
        emit changed();
    } else if (cover() != Cover::countdown) {
        table_.resume();
    }
}

void Presenter::resign(Seat seat) {
    // A real-time game has paused for the question.
    if (own_table_) table_.resume();
    if (const Refusal refusal = table_.resign(seat)) emit refused(*refusal);
}

void Presenter::offer_draw(Seat seat) {
    if (const Refusal refusal = table_.offer_draw(seat)) emit refused(*refusal);
}

void Presenter::set_preferences(scene::Preferences preferences) {
    if (std::exchange(preferences_, preferences) != preferences) redraw(Motion::cut);
}

// What the table reports

void Presenter::on_event(const TableEvent& event) {
    const bool acted =
        event.kind == Kind::stepped || event.kind == Kind::passed || event.kind == Kind::ticked;
    if (acted && real_time() && !table_.over()) {
        // These come in bursts, so run_frame() draws and saves for them.
        if (event.kind == Kind::ticked) ++ticks_unsaved_;
        return;
    }
    const bool jumped = event.kind == Kind::jumped || event.kind == Kind::renewed;
    if (jumped || (acted && table_.players()[event.seat].is_person())) {
        draft_.clear();
        uncovered_for_.reset();
    }
    if (event.kind == Kind::stuck)
        trouble_ = stuck_text(table_.players(), event.seat, event.reason);
    if (!own_table_) follow_countdown(event);
    if (!real_time() || table_.paused() || table_.over()) {
        frame_timer_.stop();
    } else if (!frame_timer_.isActive()) {
        frame_timer_.start();
    }

    // A guest that was away may learn of the end by a jump.
    const bool ends = table_.over() && (own_table_ ? acted : !drawn_.outcome);
    if (event.kind != Kind::resumed) emit save_due(ends);
    if (acted || jumped || ends) {
        redraw(acted ? Motion::animate : Motion::glide);
    } else {
        emit changed();
    }
    tell_of(event);
    if (ends) emit ended();
}

void Presenter::tell_of(const TableEvent& event) {
    const Players& players = table_.players();
    if (event.kind == Kind::passed) emit noted(pass_text(players, event.seat));
    if (event.kind == Kind::draw_declined) emit noted(draw_declined_text(players, event.seat));
    if (event.kind == Kind::noted) emit noted(event.reason);
    if (event.kind == Kind::refused && !real_time()) emit refused(event.reason);
    if (event.kind == Kind::stuck) emit refused(trouble_);
}

/// A shared table's countdown is its host's.
void Presenter::follow_countdown(const TableEvent& event) {
    const int count = table_.hold().countdown;
    if (std::exchange(countdown_, count) != count && count > 0) emit heard(scene::Sound::beat);
    if (event.kind != Kind::resumed || !real_time()) return;
    emit heard(scene::Sound::go);
    // Not from within the event, since a key that is held steers at once.
    QMetaObject::invokeMethod(this, &Presenter::under_way, Qt::QueuedConnection);
}

void Presenter::run_frame() {
    emit frame_due();
    table_.catch_up();
    if (table_.over()) return;
    redraw(Motion::run);
    if (ticks_unsaved_ < ticks_between_saves) return;
    ticks_unsaved_ = 0;
    emit checkpoint_due();
}

void Presenter::count_down() {
    emit heard(--countdown_ > 0 ? scene::Sound::beat : scene::Sound::go);
    if (countdown_ > 0) {
        emit changed();
        return;
    }
    countdown_timer_.stop();
    table_.resume();
    emit under_way();
}

scene::Context Presenter::context() const {
    return {preferences_, draft_, table_.over() ? 0 : table_.since_tick(),
            people(table_.players()).size()};
}

scene::Scene Presenter::draw(const Observation& seen) const {
    return game_.view.draw(seen, context());
}

void Presenter::redraw(Motion motion) {
    const Observation seen = table_.observe(viewer());
    Transition transition{.scene = draw(seen),
                          .glides = motion == Motion::glide || motion == Motion::animate};
    if (motion == Motion::animate && game_.view.animate) {
        transition.frames = game_.view.animate(drawn_, seen, context());
    }
    if (motion == Motion::animate || motion == Motion::run) {
        transition.sound = sound_of_step(game_, drawn_, seen, transition.frames);
        if (seen.outcome) transition.finale = sound_of_result(*seen.outcome, table_.players());
    }
    drawn_ = seen;
    emit scene_ready(transition);
    emit changed();
}

}  // namespace parlour::desktop
