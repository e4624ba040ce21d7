#include "core/form.h"

#include <algorithm>
#include <cmath>

#include "core/data.h"
#include "core/text.h"

namespace parlour {
namespace {

using Kind = Data::Kind;

void put_number(Data& data, Kind kind, double number) {
    data.kind = kind;
    data.number = number;
}

bool is_within(const Data& data, int least, int most) {
    const bool is_number = data.kind == Kind::whole || data.kind == Kind::real;
    return is_number && data.number >= least && data.number <= most;
}

}  // namespace

Form Form::operator[](std::string_view name) const {
    if (writing()) {
        written_->kind = Kind::record;
        auto& fields = written_->fields;
        const auto found = std::ranges::find(fields, name, &Data::name);
        if (found != fields.end()) return for_writing(*found);
        return for_writing(fields.emplace_back(Data{.name = std::string(name)}));
    }
    if (read_->kind != Kind::record) fail(say("an object"));
    std::string path = path_ + '.' + std::string(name);
    const auto found = std::ranges::find(read_->fields, name, &Data::name);
    if (found == read_->fields.end()) throw Error(say("{0} is missing", path));
    return for_reading(*found, std::move(path));
}

Form Form::item(int index) const {
    if (writing()) return for_writing(written_->items[index]);
    return for_reading(read_->items[index], path_ + '[' + std::to_string(index) + ']');
}

int Form::length(int count, int least, int most) const {
    if (writing()) {
        written_->kind = Kind::list;
        written_->items.resize(count);
        return count;
    }
    const auto found = std::ssize(read_->items);
    if (read_->kind != Kind::list || found < least || found > most) {
        fail(least == most ? say_count(most, "a list of {0} item", "a list of {0} items")
                           : say("a list of {0} to {1} items", least, most));
    }
    return static_cast<int>(found);
}

bool Form::is_present(bool present) const {
    return writing() ? present : read_->kind != Kind::nothing;
}

void Form::flag(bool& value) const {
    if (writing()) return put_number(*written_, Kind::flag, value ? 1 : 0);
    if (read_->kind != Kind::flag) fail(say("true or false"));
    value = read_->number != 0;
}

void Form::number(int& value, int least, int most) const {
    if (writing()) return put_number(*written_, Kind::whole, value);
    if (!is_within(*read_, least, most) || read_->number != std::floor(read_->number)) {
        fail(least == most ? verbatim(most) : say("a whole number from {0} to {1}", least, most));
    }
    value = static_cast<int>(read_->number);
}

void Form::fraction(std::int64_t& value, std::int64_t unit, int least, int most) const {
    const auto scale = static_cast<double>(unit);
    if (writing()) return put_number(*written_, Kind::real, static_cast<double>(value) / scale);
    if (!is_within(*read_, least, most)) fail(say("a number from {0} to {1}", least, most));
    value = std::llround(read_->number * scale);
}

void Form::text(std::string& value) const {
    if (writing()) {
        written_->kind = Kind::text;
        written_->text = value;
        return;
    }
    if (read_->kind != Kind::text) fail(say("text"));
    value = read_->text;
}

int Form::choose(int index, Names names) const {
    std::string name(writing() ? names[index] : "");
    text(name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) fail(say("one of {0}", join({names.begin(), names.end()}, ", ")));
    return static_cast<int>(found - names.begin());
}

void Form::seat(Seat& value, int seat_count) const {
    int from_one = value + 1;
    number(from_one, 1, seat_count);
    value = from_one - 1;
}

void Form::point(Cell& value, Cell least, Cell most) const {
    length(2, 2, 2);
    item(0).number(value.x, least.x, most.x);
    item(1).number(value.y, least.y, most.y);
}

void Form::cell(Cell& value, Size board) const {
    point(value, {0, 0}, {board.width - 1, board.height - 1});
}

void Form::cells(std::vector<Cell>& values, Size board, int least, int most) const {
    list(values, least, most, [board](const Form& form, Cell& value) { form.cell(value, board); });
}

void Form::direction(Direction& value) const {
    std::array<std::string_view, directions.size()> names;
    std::ranges::transform(directions, names.begin(), direction_name);
    choice(value, names);
}

void Form::rows(std::vector<std::string>& value, std::string_view signs, Size least,
                Size most) const {
    list(value, least.height, most.height, [&](const Form& form, std::string& row) {
        form.text(row);
        const auto width = std::clamp<std::size_t>(value.front().size(), least.width, most.width);
        form.require(row.size() == width && row.find_first_not_of(signs) == std::string::npos,
                     say("{0} of the signs {1}", width, signs));
    });
}

void Form::require(bool sound, const Message& expected) const {
    if (!sound && !writing()) fail(expected);
}

void Form::fail(const Message& expected) const {
    throw Error(say("{0} should be {1}", path_, expected));
}

}  // namespace parlour
