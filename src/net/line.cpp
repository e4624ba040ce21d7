#include "net/line.h"

#include "core/text.h"
#include "formats/game_json.h"
#include "net/invite.h"
#include "net/message.h"
#include "net/protocol.h"

namespace parlour::net {
namespace {

using nlohmann::json;

/// For a host that has never answered, or that need only hear a goodbye.
constexpr Duration short_patience{2000};
/// However long they take, so that one slow failure is not the end.
constexpr int fewest_tries = 5;
constexpr Duration first_retry_gap{20};
constexpr Duration longest_retry_gap{1000};
constexpr int longest_reason = 300;

}  // namespace

Line::Line(Dial dial, Visit visit, Clock clock, Handlers handlers)
    : dial_(std::move(dial)),
      visit_(std::move(visit)),
      id_(fresh_secret()),
      clock_(std::move(clock)),
      handlers_(std::move(handlers)),
      dials_at_(clock_()),
      gives_up_at_(clock_() + short_patience) {}

Line::~Line() {
    if (status_ == Status::open && !leaving_) link_->send(R"({"type":"bye"})");
}

void Line::poll() {
    if (status_ == Status::ended) return link_.reset();
    if (dials_at_ && clock_() >= *dials_at_) dial();
}

void Line::dial() {
    dials_at_.reset();
    link_ = dial_();
    link_->handlers = {[this] { say_hello(); }, [this](const std::string& text) { receive(text); },
                       [this](const Message& cause) { on_lost(cause); }};
}

void Line::say_hello() {
    link_->send(line_of({{"type", "hello"},
                         {"protocol", protocol_version},
                         {"id", id_},
                         {"secret", visit_.secret},
                         {"name", visit_.name},
                         {"watch", visit_.watches || leaving_},
                         {"program", visit_.is_program}}));
    if (leaving_) link_->send(line_of({{"type", "bye"}}));
}

void Line::send(const json& message) {
    if (status_ == Status::open && !leaving_) link_->send(line_of(message));
}

void Line::leave() {
    if (leaving_ || status_ == Status::ended) return;
    send({{"type", "bye"}});
    leaving_ = true;
    gives_up_at_ = clock_() + short_patience;
    if (status_ == Status::dialling || status_ == Status::knocking) end({});
}

void Line::receive(const std::string& text) {
    if (status_ == Status::ended) return;
    try {
        const json message = parse_json(text);
        const JsonReader reader = reader_of(message);
        const std::string& type = reader.text("type");
        if (type == "goodbye")
            return end(verbatim(printable(reader.text("reason"), longest_reason)));
        if (type == "knocking") return set_status(Status::knocking);
        if (leaving_) return;
        if (type == "game") {
            const int version = reader.integer("protocol", 0, any_number);
            if (version != protocol_version) {
                return end(version_mismatch(version, protocol_version));
            }
            // Quietly, since the state that follows brings the news.
            status_ = Status::open;
            retry_gap_ = {};
            failures_ = 0;
        }
        handlers_.received(message);
    } catch (const Error& error) {
        end(say("the host sent what this Parlour cannot read: {0}", error.message()));
    }
}

void Line::on_lost(const Message& cause) {
    if (status_ == Status::ended) return;
    const Duration now = clock_();
    if (status_ == Status::open && !leaving_) gives_up_at_ = now + visit_.patience;
    if (++failures_ >= fewest_tries && now >= gives_up_at_) {
        return end(status_ == Status::dialling ? say("cannot reach the host: {0}", cause)
                                               : say("the connection was lost: {0}", cause));
    }
    dials_at_ = now + retry_gap_;
    retry_gap_ = std::clamp(2 * retry_gap_, first_retry_gap, longest_retry_gap);
    if (status_ == Status::open) set_status(Status::redialling);
}

void Line::end(const Message& farewell) {
    if (!leaving_) farewell_ = farewell;
    set_status(Status::ended);
}

void Line::set_status(Status status) {
    if (std::exchange(status_, status) != status) handlers_.changed();
}

}  // namespace parlour::net
