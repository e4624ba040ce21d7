#pragma once

#include <cstdint>
#include <span>

#include "core/error.h"
#include "core/grid.h"
#include "core/seat.h"

namespace parlour {

struct Data;

/// One place in plain data that is being written or read. A type lists its fields once, for both:
///
///     void Bomb::fields(const Form& form, Size board) {
///         form["cell"].cell(cell, board);
///         form["fuse"].number(fuse, 0, fuse_ticks);
///     }
///
/// Writing copies each variable into the data. Reading sets the variable, or throws an Error that
/// names the place. So a limit may depend on the fields before it.
class Form {
public:
    using Names = std::span<const std::string_view>;
    /// For counts that have no limit of their own. Sums and small multiples of it fit an int.
    static constexpr int plenty = 10'000'000;

    [[nodiscard]] static Form for_writing(Data& data) { return {&data, nullptr, {}}; }
    /// Errors call the data `name`. Fields that nobody asks for are ignored.
    [[nodiscard]] static Form for_reading(const Data& data, std::string name) {
        return {nullptr, &data, std::move(name)};
    }
    [[nodiscard]] bool writing() const { return written_ != nullptr; }

    /// A field of this record.
    [[nodiscard]] Form operator[](std::string_view name) const;

    void flag(bool& value) const;
    void number(int& value, int least, int most) const;
    /// A number that the options settle: what is read must equal it.
    void fixed(int value) const { number(value, value, value); }
    /// `value` over `unit`, a power of two so that nothing is rounded. The limits are in units.
    void fraction(std::int64_t& value, std::int64_t unit, int least, int most) const;
    /// Counted from 1.
    void seat(Seat& value, int seat_count) const;
    /// [x, y]
    void point(Cell& value, Cell least, Cell most) const;
    void cell(Cell& value, Size board) const;
    void cells(std::vector<Cell>& values, Size board, int least, int most) const;
    void direction(Direction& value) const;
    /// A grid as a string for each row, with one of `signs` for each cell. Its size is anything
    /// from `least` to `most`.
    void rows(std::vector<std::string>& value, std::string_view signs, Size least, Size most) const;

    /// One of `names`, which are in the order of the values.
    template <class Enum>
    void choice(Enum& value, Names names) const {
        value = static_cast<Enum>(choose(static_cast<int>(value), names));
    }

    /// Null, or what `describe(form, value)` lists.
    template <class T, class Describe>
    void optional(std::optional<T>& value, Describe describe) const {
        if (!is_present(value.has_value())) return value.reset();
        if (!value) value = T{};
        describe(*this, *value);
    }
    /// From `least` to `most` items.
    template <class T, class Describe>
    void list(std::vector<T>& items, int least, int most, Describe describe) const {
        items.resize(length(static_cast<int>(items.size()), least, most));
        each(items, describe);
    }
    /// As many items as there are now.
    template <class Items, class Describe>
    void each(Items& items, Describe describe) const {
        const int count = static_cast<int>(items.size());
        length(count, count, count);
        for (int index = 0; index < count; ++index) describe(item(index), items[index]);
    }

    /// For what limits cannot say. `expected` finishes the sentence "This should be…".
    void require(bool sound, const Message& expected) const;

private:
    Form(Data* written, const Data* read, std::string path)
        : written_(written), read_(read), path_(std::move(path)) {}

    [[nodiscard]] Form item(int index) const;
    int length(int count, int least, int most) const;
    [[nodiscard]] bool is_present(bool present) const;
    [[nodiscard]] int choose(int index, Names names) const;
    void text(std::string& value) const;
    [[noreturn]] void fail(const Message& expected) const;

    Data* written_;
    const Data* read_;
    std::string path_;  ///< Of what is read: "sight.pigs[0].cell".
};

}  // namespace parlour
