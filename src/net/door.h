#pragma once

#include <list>
#include <map>
#include <set>

#include "net/visitor.h"

namespace parlour::net {

/// Somebody without the invite who asks to be let in.
struct Knock {
    int number = 0;
    std::string name;
    bool wants_seat = false;
};

/// Decides who is let in and who sits where, and holds every connection to the limits.
class Door {
public:
    /// They must not destroy the door.
    struct Handlers {
        /// Somebody has come, gone or knocked. `news` may be empty.
        std::function<void(const Message& news)> changed;
        /// From an admitted guest. It throws Error to refuse the message.
        std::function<void(Visitor& from, const nlohmann::json& message)> received;
    };

    /// It changes the holders in `hosting`, which must outlive it.
    Door(Hosting& hosting, Clock clock, Handlers handlers);

    void take(std::unique_ptr<Link> link);
    /// Several times a second, and not from within a handler.
    void poll();
    /// Tells everybody why, and ends every connection.
    void close(const Message& reason);

    [[nodiscard]] std::vector<Knock> knocks() const;
    void answer_knock(int number, bool lets_in);

    /// Lets somebody else have the seat of a player who is absent.
    void vacate(Seat seat);

    /// Some may be gone already.
    [[nodiscard]] std::list<Visitor>& visitors() { return visitors_; }
    [[nodiscard]] bool is_present(Seat seat) const;
    [[nodiscard]] int spectators() const;
    /// Whether nobody is here, and nobody who dropped out is likely to dial again.
    [[nodiscard]] bool is_deserted() const;
    /// The holders have moved, so each guest's seat is looked up again.
    void reseat();

    static void refuse(Visitor& visitor, const Message& reason, std::optional<int> move = {});

private:
    [[nodiscard]] int count(Visitor::Stage stage) const;
    [[nodiscard]] std::optional<Seat> seat_held_by(const std::string& id) const;
    void receive(Visitor& visitor, const std::string& text);
    void greet(Visitor& visitor, const nlohmann::json& hello);
    void admit(Visitor& visitor);
    void find_seat(Visitor& visitor);
    void see_off(Visitor& visitor);
    void turn_away(Visitor& visitor, std::string_view code, const Message& reason);
    void drop(Visitor& visitor);

    Hosting& hosting_;
    Clock clock_;
    Handlers handlers_;
    std::list<Visitor> visitors_;
    std::set<std::string> let_in_;  // The ids of those whom the host's click has admitted.
    std::map<std::string, Duration> dropped_;  // When each guest lately lost its connection.
    PerSeat<Duration> absent_since_{};
    Duration polled_;
    int visitors_made_ = 0;
};

}  // namespace parlour::net
