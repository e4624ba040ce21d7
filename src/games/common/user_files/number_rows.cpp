#include "games/common/user_files/number_rows.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/text.h"
#include "games/common/user_files/plain_text.h"

namespace parlour {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr auto nowhere = std::string_view::npos;

/// A run of other characters, and the separators between it and the field before.
struct Field {
    std::string_view gap;
    std::string_view text;
};
using Fields = std::vector<Field>;

Fields fields_of(std::string_view line) {
    Fields fields;
    std::size_t end = 0;
    for (auto start = line.find_first_not_of(value_separators); start != nowhere;
         start = line.find_first_not_of(value_separators, end)) {
        const auto gap = fields.empty() ? std::string_view() : line.substr(end, start - end);
        end = std::min(line.find_first_of(value_separators, start), line.size());
        fields.push_back({gap, line.substr(start, end - start)});
    }
    return fields;
}

bool is_number(const Field& field) {
    return field.text.find_first_not_of(digits) == nowhere || parse_number(field.text);
}

bool is_letter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || (sign & 0x80) != 0;
}

/// Whether a line is clearly a title or a row of headings, and not numbers with a slip among them.
bool is_wording(const Fields& fields) {
    const auto has_digit = [](const Field& field) {
        return field.text.find_first_of(digits) != nowhere;
    };
    const auto is_name = [](const Field& field) { return is_letter(field.text[0]); };
    const auto is_word = [&](const Field& field) {
        return field.text.size() > 1 && is_name(field) && is_letter(field.text[1]);
    };
    if (std::ranges::none_of(fields, has_digit)) return true;
    if (fields.size() > 1 && std::ranges::all_of(fields, is_name)) return true;

    constexpr int numbers_that_make_a_list = 3;
    int run = 0;
    for (const Field& field : fields) {
        run = is_number(field) ? run + 1 : 0;
        if (run == numbers_that_make_a_list) return false;
    }
    return std::ranges::any_of(fields, is_word) &&
           2 * std::ranges::count_if(fields, is_number) <= std::ssize(fields);
}

/// A bare comma is a decimal mark where semicolons or tabs part the numbers. Throws Error where it
/// could be either.
bool has_decimal_commas(const Fields& fields, int line) {
    const auto is_comma = [](const Field& field) { return field.gap == ","; };
    const auto is_other = [](const Field& field) {
        return !field.gap.empty() && field.gap.find(',') == nowhere;
    };
    if (std::ranges::none_of(fields, is_other)) return false;
    const bool plainly_parted = std::ranges::all_of(fields, [&](const Field& field) {
        return field.gap.empty() || is_comma(field) || field.gap.find_first_of(";\t") != nowhere;
    });
    constexpr std::size_t thousands_group = 3;
    for (std::size_t index = 1; index < fields.size(); ++index) {
        const Field& before = fields[index - 1];
        if (!is_comma(fields[index])) continue;
        if (plainly_parted && !is_comma(before) && fields[index].text.size() != thousands_group) {
            continue;
        }
        throw Error(
            say("line {0}: the comma in {1} is unclear; write decimals with a point, and put the "
                "same sign between all the numbers",
                line, quote(std::string(before.text) + ',' + std::string(fields[index].text))));
    }
    return true;
}

/// Throws Error where the # begins a spreadsheet's failed formula instead: `#DIV/0!`, `#N/A`.
std::string_view without_comment(std::string_view content, int line) {
    const auto mark = std::min(content.find('#'), content.size());
    const auto cell = content.substr(mark, content.find_first_of(value_separators, mark) - mark);
    const bool is_shouted = cell.size() > 3 && cell == upper_case(cell);
    if (cell == "#N/A" || (is_shouted && (cell.ends_with('!') || cell.ends_with('?')))) {
        throw Error(say("line {0}: {1} is not a number", line, quote(cell)));
    }
    return content.substr(0, mark);
}

NumberRow row_of(const Fields& fields, int line, Decimals decimals) {
    const bool decimal_commas = decimals == Decimals::possible && has_decimal_commas(fields, line);
    NumberRow row{line};
    for (const auto& [gap, text] : fields) {
        if (gap.find_first_of(",;") != gap.find_last_of(",;")) {
            throw Error(say("line {0}: a number is missing before {1}", line, quote(text)));
        }
        if (decimal_commas && gap == ",") {
            row.numbers.back().append(".").append(text);
        } else {
            row.numbers.emplace_back(text);
        }
        if (!is_number({gap, row.numbers.back()})) {
            throw Error(say("line {0}: {1} is not a number", line, quote(row.numbers.back())));
        }
    }
    return row;
}

}  // namespace

std::vector<NumberRow> read_number_rows(std::string_view text, Decimals decimals) {
    const std::string plain = plain_text(text);
    std::vector<NumberRow> rows;
    std::optional<int> words_below;
    int line = 0;
    for (const std::string_view content : split(plain, '\n')) {
        ++line;
        const Fields fields = fields_of(without_comment(content, line));
        if (fields.empty()) continue;
        if (is_wording(fields)) {
            if (!rows.empty() && !words_below) words_below = line;
        } else if (words_below) {
            throw Error(
                say("line {0} has words in the midst of the numbers; begin it with # if it "
                    "is a comment",
                    *words_below));
        } else {
            rows.push_back(row_of(fields, line, decimals));
        }
    }
    if (rows.empty()) throw Error(say("it has no line of numbers"));
    return rows;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, value);
    if (error != std::errc{} || stop != last || !std::isfinite(value)) return std::nullopt;
    return value;
}

}  // namespace parlour
