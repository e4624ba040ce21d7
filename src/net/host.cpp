#include "net/host.h"

#include <map>

#include "formats/game_json.h"
#include "formats/save_file.h"
#include "table/commentary.h"

namespace parlour::net {
namespace {

using Kind = TableEvent::Kind;

/// Spectators hear of several quick moves at once, so that they cost the players nothing.
constexpr Duration spectator_interval{15};

}  // namespace

Host::Host(Record record, Hosting hosting, Services services, Keeper keep, int audience)
    : hosting_(std::move(hosting)),
      services_(std::move(services)),
      keep_(std::move(keep)),
      audience_(audience),
      door_(hosting_, services_.clock,
            {[this](const Message& news) { on_door(news); },
             [this](Visitor& from, const nlohmann::json& message) { on_message(from, message); }}),
      pacer_(services_.clock) {
    for (const Seat seat : hosting_.remote.list())
        record.players.at(seat) = {Player::Kind::remote, 0, hosting_.holders[seat].name};
    seat_table(std::move(record));
    company_ = counted_company();
}

Host::~Host() {
    door_.close(say("the host has left"));
    // They will not dial again, so a resumed game must have their seats free.
    if (over()) return;
    hosting_.holders = {};
    keep_(table_->record(), hosting_);
}

void Host::seat_table(Record record) {
    record.fresh = false;  // No game over a network enters a top ten.
    table_ = std::make_unique<Table>(std::move(record), services_);
    table_->listen([this](const TableEvent& event) { on_event(event); });
    final_save_.clear();
    final_record_.reset();
    if (over()) close_record();
    begun_ = false;
    queued_.clear();
    company_.unready = real_time() && !over() ? free_actors(players()) : SeatSet{};
    keep_(table_->record(), hosting_);
}

void Host::close_record() {
    final_save_ = write_save(table_->record());
    // By way of the text, so that it is just what the guests have.
    final_record_ = read_save(final_save_);
}

Observation Host::observe(Viewer viewer) const {
    if (lead_ == 0 || own_seats().empty()) return table_->observe(viewer);
    return foresee(table_->standing(), queued_, ticks() + lead_, viewer);
}

void Host::forfeit(Seat seat, const Message& reason) {
    company_.unready = {};
    table_->forfeit(seat, reason);
    settle();
}

void Host::resume() {
    for (const Seat seat : own_seats().list()) company_.unready.erase(seat);
    settle();
}

void Host::catch_up() {
    door_.poll();
    if (real_time()) {
        run_ticks();
    } else {
        table_->catch_up();
    }
    settle();
    const Duration now = services_.clock();
    if (now - spectators_told_ < spectator_interval) return;
    spectators_told_ = now;
    publish(Audience::everybody);
}

// What happens

void Host::on_event(const TableEvent& event) {
    if (event.kind == Kind::draw_offered) return;
    if (event.kind == Kind::draw_declined) return note(draw_declined_text(players(), event.seat));
    if (event.kind == Kind::stuck) company_.unready = free_actors(players());
    if (event.kind == Kind::jumped) ++hosting_.epoch;
    const bool acted = event.kind == Kind::stepped || event.kind == Kind::passed;
    if ((acted && !real_time()) || over()) company_.motion.reset();
    if (over() && final_save_.empty()) close_record();
    pacer_.set_running(real_time() && !paused() && !over());
    touch();

    // In real time these come in bursts, and run_ticks() sees to them.
    const bool in_burst = real_time() && !over() && (acted || event.kind == Kind::ticked);
    if (!in_burst) {
        if (event.kind != Kind::resumed) keep_(table_->record(), hosting_);
        publish(Audience::players);
    }
    announce(event);
}

void Host::on_door(const Message& news) {
    bool unattended = own_seats().empty();
    for (const Seat seat : hosting_.remote.list()) {
        const Holder& holder = hosting_.holders[seat];
        if (!holder.id.empty() && !over()) table_->rename(seat, holder.name);
        unattended = unattended && holder.is_program;
    }
    table_->set_unattended(unattended);
    if (!news.empty()) {
        keep_(table_->record(), hosting_);
        touch();
        announce({.kind = Kind::noted, .reason = news});
    }
    settle();
    announce({Kind::company});
}

/// Brings the table into line with who is there, and tells the players.
void Host::settle() {
    company_ = counted_company();
    run_or_hold();
    take_held_moves();
    const bool changed = std::exchange(told_company_, company_) != company_;
    if (changed) touch();
    publish(Audience::players);
    if (changed) announce({Kind::company});
}

Company Host::counted_company() const {
    Company company = company_;
    company.absent = company.vacant = {};
    company.spectators = door_.spectators();
    for (const Seat seat : hosting_.remote.list()) {
        const bool vacant = hosting_.holders[seat].id.empty();
        if (vacant) company.vacant.insert(seat);
        // Somebody who is out of the game may leave without holding it up.
        const bool needed = !vacant || !begun_ || to_move().contains(seat);
        if (needed && !over() && !door_.is_present(seat)) company.absent.insert(seat);
    }
    return company;
}

void Host::run_or_hold() {
    if (over()) return;
    if (real_time() && !company_.absent.empty()) company_.unready = free_actors(players());
    const bool awaits_audience = !begun_ && company_.spectators < audience_;
    if (!company_.absent.empty() || !company_.unready.empty() || awaits_audience) {
        runs_at_.reset();
        company_.countdown = 0;
        return table_->pause();
    }
    if (!paused()) return;
    if (real_time()) {
        const Duration now = services_.clock();
        if (!runs_at_) runs_at_ = now + countdown_beats * countdown_beat;
        company_.countdown =
            static_cast<int>((*runs_at_ - now + countdown_beat - Duration(1)) / countdown_beat);
        lead_ = wanted_lead();
        if (now < *runs_at_) return;
    }
    runs_at_.reset();
    company_.countdown = 0;
    begun_ = true;
    table_->resume();
}

// What is told

void Host::touch() {
    for (Visitor& visitor : door_.visitors()) visitor.stale = true;
}

void Host::publish(Audience audience) {
    const Facts facts{*table_,        company_,       queued_,    lead_,
                      hosting_.epoch, hosting_.round, final_save_};
    std::map<Reader, std::vector<std::string>> written;
    for (Visitor& visitor : door_.visitors()) {
        const bool addressed = visitor.reader.seat || audience == Audience::everybody;
        if (!addressed || !visitor.admitted() || !visitor.stale ||
            visitor.link->backlog() > longest_backlog) {
            continue;
        }
        auto& messages = written[visitor.reader];
        if (messages.empty()) messages = report(facts, visitor.reader);
        for (const std::string& message : messages) visitor.link->send(message);
        visitor.reader.told = told_of(facts);
        visitor.stale = false;
    }
}

void Host::note(const Message& news) {
    const std::string message = line_of({{"type", "note"}, {"text", english(news)}});
    for (Visitor& visitor : door_.visitors()) {
        if (visitor.admitted() && visitor.reader.seat) visitor.link->send(message);
    }
    announce({.kind = Kind::noted, .reason = news});
}

}  // namespace parlour::net
