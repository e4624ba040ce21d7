#include "games/four_in_a_row/book.h"

#include "games/four_in_a_row/solver/bit_rack.h"

namespace parlour::four_in_a_row {
namespace {

constexpr Size standard_size{7, 6};
constexpr std::size_t record_bytes = 8;
// In a record's last byte, above the column.
constexpr int result_shift = 3;
constexpr int followed_shift = 5;

struct Filing {
    std::uint64_t key;
    bool is_mirrored;

    /// Both into the book and out of it.
    [[nodiscard]] Column turn(Column column) const {
        return is_mirrored ? standard_size.width - 1 - column : column;
    }
};

Filing filing_of(const Position& position) {
    const BitRack<NarrowBits> rack(standard_size, true);
    const BitPosition<NarrowBits> bits = rack.read(position);
    // No two positions have the same sum, and nothing carries from one column into the next.
    const std::uint64_t key = bits.own + bits.filled;
    return {std::min(key, rack.mirrored(key)), rack.mirrored(key) < key};
}

std::uint64_t key_at(std::string_view book, std::size_t offset) {
    std::uint64_t key = 0;
    for (const char byte : book.substr(offset, record_bytes - 1)) {
        key = key << CHAR_BIT | static_cast<unsigned char>(byte);
    }
    return key;
}

/// Of the first record whose key is not lower.
std::size_t offset_for(std::string_view book, std::uint64_t key) {
    std::size_t low = 0;
    for (std::size_t high = book.size() / record_bytes; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (key_at(book, middle * record_bytes) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low * record_bytes;
}

}  // namespace

bool is_standard(const Position& position) {
    return position.board().size() == standard_size && position.vertical();
}

std::uint64_t book_key(const Position& position) {
    return filing_of(position).key;
}

bool is_book(std::string_view bytes) {
    for (std::size_t offset = record_bytes; offset < bytes.size(); offset += record_bytes) {
        if (key_at(bytes, offset - record_bytes) >= key_at(bytes, offset)) return false;
    }
    // The empty rack comes first.
    return bytes.size() % record_bytes == 0 && key_at(bytes, 0) == 0;
}

std::optional<BookEntry> look_up(std::string_view book, const Position& position) {
    if (!is_standard(position)) return std::nullopt;
    const Filing filing = filing_of(position);
    const std::size_t offset = offset_for(book, filing.key);
    if (offset == book.size() || key_at(book, offset) != filing.key) return std::nullopt;
    const int byte = static_cast<unsigned char>(book[offset + record_bytes - 1]);
    return BookEntry{.column = filing.turn(byte % (1 << result_shift)),
                     .result = (byte % (1 << followed_shift) >> result_shift) - 1,
                     .is_followed = byte >> followed_shift != 0};
}

void write_in(std::string& book, const Position& position, BookEntry entry) {
    const Filing filing = filing_of(position);
    const std::uint64_t record = filing.key << CHAR_BIT | filing.turn(entry.column) |
                                 (entry.result + 1) << result_shift |
                                 (entry.is_followed ? 1 : 0) << followed_shift;
    const std::size_t offset = offset_for(book, filing.key);
    book.insert(offset, record_bytes, '\0');
    for (std::size_t byte = 0; byte < record_bytes; ++byte) {
        book[offset + record_bytes - 1 - byte] = static_cast<char>(record >> byte * CHAR_BIT);
    }
}

}  // namespace parlour::four_in_a_row
