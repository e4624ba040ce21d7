#include "games/filler/map.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"
#include "core/text.h"
#include "games/common/user_files/number_rows.h"

namespace parlour::filler {
namespace {

/// Its digits stand either all together or all apart.
std::vector<Hue> hues_of(const NumberRow& row) {
    std::vector<std::string> cells = row.numbers;
    if (cells.size() == 1) {
        cells.clear();
        for (const char digit : row.numbers.front()) cells.emplace_back(1, digit);
    }
    std::vector<Hue> hues;
    for (const std::string& cell : cells) {
        const double number = parse_number(cell).value_or(0);
        if (number < 1 || number > most_hues || number != static_cast<Hue>(number)) {
            throw Error(say("line {0}: {1} is not a colour; they are the digits from 1 to {2}",
                            row.line, quote(cell), most_hues));
        }
        hues.push_back(static_cast<Hue>(number));
    }
    return hues;
}

bool is_side(std::ptrdiff_t length) {
    return length >= shortest_side && length <= longest_side;
}

}  // namespace

Cell corner_of(Seat seat, int seat_count, Size size) {
    const int right = size.width - 1;
    const int bottom = size.height - 1;
    const PerSeat<Cell> corners{{{0, 0}, {right, 0}, {right, bottom}, {0, bottom}}};
    return corners[seat * max_seats / seat_count];
}

Cell mirrored(Cell cell, Size size, int seat_count) {
    const Cell opposite{size.width - 1 - cell.x, size.height - 1 - cell.y};
    return seat_count == 2 ? Cell{opposite.y, opposite.x} : opposite;
}

Map mirrored(const Map& map, int seat_count) {
    const Size size = map.size();
    Map image(seat_count == 2 ? Size{size.height, size.width} : size);
    for (const Cell cell : size) image[mirrored(cell, size, seat_count)] = map[cell];
    return image;
}

std::string write_map(const Map& map) {
    const auto digit = [&](Cell cell) { return static_cast<char>('0' + map[cell]); };
    return join(text_rows(map.size(), digit), "/");
}

Map read_map(std::string_view text) {
    std::string lines(text);
    if (text.find_first_not_of("0123456789/") == std::string_view::npos) {
        std::ranges::replace(lines, '/', '\n');
    }
    const auto rows = read_number_rows(lines, Decimals::none);
    const auto width = std::ssize(hues_of(rows.front()));
    if (!is_side(width)) {
        throw Error(say("line {0}: a map is from {1} to {2} cells wide, not {3}", rows.front().line,
                        shortest_side, longest_side, width));
    }
    std::vector<Hue> cells;
    for (const NumberRow& row : rows) {
        const std::vector<Hue> hues = hues_of(row);
        if (std::ssize(hues) != width) {
            throw Error(say("line {0} is {1} wide, but line {2} is {3} wide", row.line, hues.size(),
                            rows.front().line, width));
        }
        cells.insert(cells.end(), hues.begin(), hues.end());
    }
    if (!is_side(std::ssize(rows))) {
        throw Error(say("a map has from {0} to {1} rows, not {2}", shortest_side, longest_side,
                        rows.size()));
    }
    Map map({static_cast<int>(width), static_cast<int>(rows.size())});
    for (const Cell cell : map.size()) map[cell] = cells[map.size().index(cell)];
    return map;
}

void check_map(const Map& map, const Options& options) {
    if (map.size() != Size{options.integer("width"), options.integer("height")}) {
        throw Error(say("the map is not of the size that the options give"));
    }
    const auto highest = std::ranges::max_element(map.values());
    if (*highest > options.integer("colours")) {
        const Cell cell = map.size().cell(static_cast<int>(highest - map.values().begin()));
        throw Error(
            say("row {0} of the map has colour {1}, so colours must be {1} or more, not {2}",
                cell.y + 1, *highest, options.integer("colours")));
    }
}

Map random_map(Size size, int hue_count, Random& random) {
    Map map(size);
    for (const Cell cell : size) map[cell] = random.between(1, hue_count);

    std::vector<Hue> hues(hue_count);
    std::iota(hues.begin(), hues.end(), 1);
    random.shuffle(hues);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Cell corner = corner_of(seat, max_seats, size);
        map[corner] = hues[seat];
        for (const Cell step : adjacent_offsets) {
            const Cell beside = corner + step;
            while (size.contains(beside) && map[beside] == map[corner]) {
                map[beside] = random.between(1, hue_count);
            }
        }
    }
    return map;
}

}  // namespace parlour::filler
