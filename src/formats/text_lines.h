#pragma once

#include <string_view>

#include "core/error.h"

namespace parlour {

/// Goes through the lines that hold something, whatever their line ends, without copying any.
class TextLines {
public:
    explicit TextLines(std::string_view text, int first_number = 1)
        : rest_(text), number_(first_number - 1) {}

    /// False at the end.
    bool next();
    /// Without the blanks, quotes and separators that editors and spreadsheets put round a line.
    [[nodiscard]] std::string_view text() const { return line_; }
    [[nodiscard]] int number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view line_;
    int number_;
};

/// Takes the next run of other characters off the front of `text`. Empty at the end.
std::string_view take_word(std::string_view& text, std::string_view separators);

/// Whether the word is a move's number, such as `12.` or `12)`.
[[nodiscard]] bool is_move_number(std::string_view word);

[[nodiscard]] Error error_at_line(int line, const Message& cause);

}  // namespace parlour
