#pragma once

#include <initializer_list>
#include <type_traits>

#include "table/tutor.h"

/// What tutors share. By the time that a hint is explained, finding its move has used up the
/// Thinking, so a tutor's searches have small allowances of their own, counted in nodes.
namespace parlour {

/// A sentence about a move, or an empty message if it does not hold.
template <class Move>
using Reason = Message (*)(const Move& move);

/// The first of them that holds, so the most telling comes first.
template <class Move>
[[nodiscard]] Message first_reason(
    const Move& move, std::initializer_list<Reason<std::type_identity_t<Move>>> reasons) {
    for (const Reason<Move> reason : reasons) {
        if (Message sentence = reason(move); !sentence.empty()) return sentence;
    }
    return {};
}

/// "a1", "a1 and b2", "a1, b2 and c3".
[[nodiscard]] Message list_of(const std::vector<std::string>& names);

/// For asking a solver a quick question. It ends after so many nodes, on any machine.
[[nodiscard]] Thinking brief_thinking(std::uint64_t nodes);

}  // namespace parlour
