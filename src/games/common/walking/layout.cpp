#include "games/common/walking/layout.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace parlour {
namespace {

/// In the order of Direction.
constexpr std::string_view heading_marks = "^>v<";

void require(bool sound, const Message& fault) {
    if (!sound) throw Error(say("the board is damaged: {0}", fault));
}

void read_cell(Layout& layout, Cell cell, char mark) {
    require((mark == '@') == (cell == layout.start()), say("the player is out of place"));
    if (mark == '#') return;
    layout.floor.insert(cell);
    if (mark == '.' || mark == '@') return;
    const auto heading = heading_marks.find(mark);
    require(heading != std::string_view::npos, say("it has an unknown sign"));
    layout.wanderers.push_back({cell, directions[heading]});
}

}  // namespace

char heading_mark(Direction heading) {
    return heading_marks[static_cast<int>(heading)];
}

std::vector<Random> Layout::dice() const {
    std::vector<Random> all;
    all.reserve(wanderers.size());
    while (all.size() < wanderers.size()) all.emplace_back(derive_seed(paths, all.size()));
    return all;
}

std::optional<Layout> random_layout(Size size, int wanderer_count, int clearance, Random& random) {
    Layout layout{.floor = CellSet(size), .paths = random.next() >> 32};
    layout.floor = random_floor(CellSet::around(size, layout.start(), 1), random);

    auto places = (layout.floor - CellSet::around(size, layout.start(), clearance)).cells();
    if (std::ssize(places) < wanderer_count) return std::nullopt;
    random.shuffle(places);
    places.resize(wanderer_count);
    std::ranges::sort(places, {}, [size](Cell cell) { return size.index(cell); });
    for (const Cell cell : places) {
        layout.wanderers.push_back({cell, random.pick(open_ways(layout.floor, cell))});
    }
    return layout;
}

std::string write_layout(const Layout& layout) {
    auto rows = floor_rows(layout.floor);
    rows[layout.start().y][layout.start().x] = '@';
    for (const auto& [cell, heading] : layout.wanderers) {
        rows[cell.y][cell.x] = heading_mark(heading);
    }
    return join(rows, "/") + " " + std::to_string(layout.paths);
}

Layout read_layout(std::string_view text, Size size, int wanderer_count) {
    Layout layout = read_any_layout(text, wanderer_count);
    require(layout.floor.size() == size, say("it has the wrong size"));
    require(is_connected(layout.floor, layout.start()), say("a part of it is walled off"));
    return layout;
}

Layout read_any_layout(std::string_view text, int wanderer_count) {
    const auto parts = words(text);
    const auto paths = parts.size() == 2 ? parse_integer<Seed>(parts[1]) : std::nullopt;
    require(paths.has_value(), say("it is not rows and then a number"));
    const auto rows = split(parts[0], '/');
    const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const auto fits = [size](std::string_view row) { return std::ssize(row) == size.width; };
    require(size.width > 0 && std::max(size.width, size.height) <= CellSet::max_side &&
                std::ranges::all_of(rows, fits),
            say("it has the wrong size"));

    Layout layout{.floor = CellSet(size), .paths = *paths};
    for (const Cell cell : size) read_cell(layout, cell, rows[cell.y][cell.x]);
    require(std::ssize(layout.wanderers) == wanderer_count, say("it has the wrong number of foes"));
    for (const auto& [cell, heading] : layout.wanderers) {
        require(layout.floor.contains(cell + offset(heading)), say("a foe faces a wall"));
    }
    return layout;
}

}  // namespace parlour
