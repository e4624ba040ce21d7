#pragma once

#include <string>
#include <string_view>

/// Turns files into UTF-8, through the C library's iconv. Nothing here throws.
namespace parlour {

struct Decoded {
    std::string text;
    /// False if the character set was guessed, or some bytes were no characters in it.
    bool certain = true;
};

/// Whether the bytes announce their own encoding, as a byte-order mark or UTF-16 does.
[[nodiscard]] bool shows_encoding(std::string_view bytes);

/// Reads UTF-8, UTF-16 or UTF-32, and anything else as Windows's Western set.
[[nodiscard]] Decoded decode_text(std::string_view bytes);

/// Reads SGF whose CA property is `declared`, which may be empty, unknown or wrong.
[[nodiscard]] Decoded decode_sgf_text(std::string_view bytes, std::string_view declared);

}  // namespace parlour
