#pragma once

#include <cstddef>

#include "core/time.h"

/// The version and the limits of network play, as docs/network-protocol.md states them.
namespace parlour::net {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t largest_guest_message = 4096;
/// A whole save fits, with its quotes escaped.
inline constexpr std::size_t largest_host_message = std::size_t{40} << 20;

/// In characters. A guest cuts a longer one short.
inline constexpr int longest_action = 200;
/// In real time, one seat's inputs that wait for their tick.
inline constexpr int most_queued = 64;

inline constexpr int most_guests = 100;
/// Connections that have yet to be let in. The oldest makes way for a new one.
inline constexpr int most_strangers = 64;
inline constexpr int most_knocks = 8;
inline constexpr Duration longest_greeting{10'000};
inline constexpr Duration longest_knock{120'000};

/// A guest may send this many messages at once, and half as many each second. Moves that are
/// taken in a game with turns do not count.
inline constexpr int message_burst = 400;
/// A guest that has this much waiting for it hears no more until it has caught up.
inline constexpr std::size_t longest_backlog = std::size_t{256} << 10;

inline constexpr Duration ping_interval{500};
/// A connection that has been silent for so long counts as dropped.
inline constexpr Duration longest_silence{8000};

}  // namespace parlour::net
