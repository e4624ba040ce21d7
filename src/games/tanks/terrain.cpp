#include "games/tanks/terrain.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/text.h"
#include "games/common/user_files/number_rows.h"

namespace parlour::tanks {
namespace {

void check_count(std::size_t count) {
    if (count >= 2 && count <= most_heights) return;
    throw Error(say("a terrain has from 2 to {0} heights, not {1}", most_heights, count));
}

/// Lines of two numbers are more likely a table of places and heights, or decimals with commas.
void refuse_pairs(const std::vector<NumberRow>& rows) {
    const auto widest =
        std::ranges::max_element(rows, {}, [](const NumberRow& row) { return row.numbers.size(); });
    if (rows.size() == 1 || widest->numbers.size() != 2) return;
    throw Error(
        say("line {0} is unclear: {1} and {2} could be two heights, a place and its height, or one "
            "number; give one height a line, with a point for decimals",
            widest->line, quote(widest->numbers[0]), quote(widest->numbers[1])));
}

double height_of(const std::string& text, int line) {
    constexpr double beyond_all_use = 1e12;
    const auto height = parse_number(text);
    if (height && std::abs(*height) < beyond_all_use) return *height;
    throw Error(say("line {0}: {1} is too large for a height", line, quote(text)));
}

}  // namespace

std::string write_heights(const Heights& heights) {
    std::vector<std::string> numbers(heights.size());
    std::ranges::transform(heights, numbers.begin(), hundredths_text);
    return join(numbers, ",");
}

Heights parse_heights(std::string_view text) {
    Heights heights;
    for (const std::string_view number : split(text, ',')) {
        const auto height = parse_hundredths(number);
        if (!height || *height < 0 || *height > full_height) {
            throw Error(say("the terrain is damaged: {0} is not a height", quote(number)));
        }
        heights.push_back(*height);
    }
    check_count(heights.size());
    return heights;
}

Heights read_terrain(std::string_view text) {
    const auto rows = read_number_rows(text, Decimals::possible);
    refuse_pairs(rows);
    std::vector<double> given;
    for (const NumberRow& row : rows) {
        for (const std::string& number : row.numbers) given.push_back(height_of(number, row.line));
    }
    check_count(given.size());

    const double low = std::min(0.0, std::ranges::min(given));
    const double high = std::max(100.0, std::ranges::max(given));
    Heights heights(given.size());
    std::ranges::transform(given, heights.begin(), [&](double height) {
        return static_cast<int>(std::lround((height - low) / (high - low) * full_height));
    });
    return heights;
}

}  // namespace parlour::tanks
