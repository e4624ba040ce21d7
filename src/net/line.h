#pragma once

#include <memory>

#include <nlohmann/json_fwd.hpp>

#include "net/link.h"

namespace parlour::net {

/// Who a guest is, and what it comes for.
struct Visit {
    std::string secret;  ///< Empty to knock.
    std::string name;
    bool watches = false;
    bool is_program = false;
    /// How long it tries to get a dropped connection back.
    Duration patience = std::chrono::minutes(10);
};

/// A guest's connection to its host. When it drops, it dials again and says the same hello.
class Line {
public:
    enum class Status { dialling, knocking, open, redialling, ended };
    using Dial = std::function<std::unique_ptr<Link>()>;

    struct Handlers {
        std::function<void()> changed;
        /// It throws Error if the message makes no sense, which ends the line.
        std::function<void(const nlohmann::json& message)> received;
    };

    Line(Dial dial, Visit visit, Clock clock, Handlers handlers);
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line();

    /// Several times a second, and not from within a handler.
    void poll();
    /// It is dropped unless the line is open.
    void send(const nlohmann::json& message);
    /// Gives up the seat. The line ends once the host has heard, or seems to be gone.
    void leave();

    [[nodiscard]] Status status() const { return status_; }
    /// Why it has ended; empty if it was left.
    [[nodiscard]] const Message& farewell() const { return farewell_; }
    [[nodiscard]] Duration round_trip() const { return link_ ? link_->round_trip() : Duration{}; }

private:
    void dial();
    void say_hello();
    void receive(const std::string& text);
    void on_lost(const Message& cause);
    void end(const Message& farewell);
    void set_status(Status status);

    Dial dial_;
    Visit visit_;
    std::string id_;
    Clock clock_;
    Handlers handlers_;
    std::unique_ptr<Link> link_;
    Status status_ = Status::dialling;
    Message farewell_;
    bool leaving_ = false;
    std::optional<Duration> dials_at_;
    Duration gives_up_at_;
    Duration retry_gap_{};
    int failures_ = 0;  // In a row.
};

}  // namespace parlour::net
