#pragma once

#include <optional>

#include "table/history.h"

/// What must hold of whatever a parser is given. Each check throws if it does not.
namespace parlour::fuzz {

void require(bool holds, std::string_view promise);

/// It is one line of valid UTF-8, whatever bytes it quotes.
void check_printable(const Message& message);

/// What `read` gives, or nothing if it refuses. Only here may an Error be thrown.
template <class Read>
[[nodiscard]] auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        check_printable(error.message());
        return std::nullopt;
    }
}

template <class Work>
[[nodiscard]] bool succeeds(Work work) {
    return unless_refused([&] { return work(), true; }).has_value();
}

/// It can be printed and drawn.
void check_shown(const GameModel& game, const Observation& seen);
/// It can be shown, sent to another program and played on.
void check_position(const GameModel& game, const Standing& now);
/// Its save reads back as the same record.
void check_saved(const Record& record);

}  // namespace parlour::fuzz
