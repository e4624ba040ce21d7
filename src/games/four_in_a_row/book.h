#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/four_in_a_row/rules.h"

/// The opening book of the standard game, which tools/training/four_in_a_row_book makes. A book is
/// a sorted run of big-endian 64-bit numbers: a position or its mirror image, and in the last byte
/// its entry.
namespace parlour::four_in_a_row {

/// For find_asset().
inline constexpr std::string_view book_path = "four_in_a_row/book.bin";

struct BookEntry {
    Column column = 0;  ///< It keeps the result.
    int result = 0;     ///< 1, 0 or -1, for the seat to move.
    /// Whether the book goes on, with every reply to that move.
    bool is_followed = false;

    bool operator==(const BookEntry&) const = default;
};

/// Whether the rack is 7 × 6, and four down a column win.
[[nodiscard]] bool is_standard(const Position& position);
/// The same for a position and its mirror image, and for no other. It must be standard.
[[nodiscard]] std::uint64_t book_key(const Position& position);

/// Whether the bytes have the form of a book.
[[nodiscard]] bool is_book(std::string_view bytes);
/// The game must not be over.
[[nodiscard]] std::optional<BookEntry> look_up(std::string_view book, const Position& position);
/// The position must be standard, and not yet in the book.
void write_in(std::string& book, const Position& position, BookEntry entry);

}  // namespace parlour::four_in_a_row
