#pragma once

#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/outcome.h"
#include "games/common/flight/craft.h"

/// What the games share in which things fall straight down towards a craft.
namespace parlour::flight {

/// An asteroid, a fuel cell or a mine. It is round.
struct Faller {
    Place place;
    int speed = 0;  ///< Grains a tick, downwards.
    int radius = 0;
    int kind = 0;    ///< The game's own number for it.
    int serial = 0;  ///< How many came before it.

    bool operator==(const Faller&) const = default;
};

/// A faller that was taken off the field a moment ago.
struct Trace {
    static constexpr int lasting_ticks = 45;

    Faller faller;
    int tick = 0;

    bool operator==(const Trace&) const = default;
};

/// All that is in plain view. Each game's Sight adds its own rules and figures.
struct Field {
    Size size;
    Craft craft;
    std::vector<Faller> fallers;  ///< Oldest first.
    std::vector<Trace> traces;    ///< Oldest first.
    int fallers_made = 0;
    int ticks = 0;
    bool over = false;

    Field(Size cells, const Build& build, Cell start)
        : size(cells), craft(build, centre_of(start)) {}

    [[nodiscard]] bool ended() const { return over; }
    /// Moves everything on by a tick, and forgets what has fallen out of view.
    void advance();
    /// Gives it the next serial number.
    void add(Faller faller);
    /// Takes the fallers that pass the test off the field, and says how many they were.
    template <class Test>
    int take(Test test) {
        return static_cast<int>(std::erase_if(fallers, [&](const Faller& faller) {
            if (!test(faller)) return false;
            traces.push_back({faller, ticks});
            return true;
        }));
    }
    int take_touching();

    /// The craft is `@`. `signs` has a character for each kind of faller.
    [[nodiscard]] TextBoard draw_as_text(std::string_view signs) const;
    /// `kinds` has a name for each kind of faller.
    void fields(const Form& form, Form::Names kinds);

    bool operator==(const Field&) const = default;
};

/// Where a faller starts that slides into the top row from above.
[[nodiscard]] constexpr Place above_column(int column) {
    return centre_of({column, -1});
}

}  // namespace parlour::flight
