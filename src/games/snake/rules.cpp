#include "games/snake/rules.h"

#include "games/common/board/square_board.h"
#include "games/common/board/steps.h"

namespace parlour::snake {
namespace {

constexpr std::array<std::string_view, 4> fate_names{"open", "filled", "hit_edge", "bit_itself"};

void body_fields(const Form& form, Body& body, Size size) {
    form.cells(body, size, first_length, size.area());
    Grid<char> taken(size);
    bool sound = true;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const bool joined = index == 0 || direction_between(body[index - 1], body[index]);
        sound = sound && joined && taken[body[index]] == 0;
        taken[body[index]] = 1;
    }
    form.require(sound, say("different cells, each next to the one before"));
}

}  // namespace

TextBoard Sight::text_board() const {
    TextBoard board{text_rows(size, [this](Cell cell) { return cell == egg ? 'e' : '.'; })};
    for (const Cell cell : body) board.rows[cell.y][cell.x] = cell == head() ? '@' : 's';
    board.notes.push_back(say("the snake heads {0}", direction_name(turns.heading())));
    return board;
}

void Sight::fields(const Form& form) {
    const auto on_board = [this](const Form& place, Cell& cell) { place.cell(cell, size); };
    form["size"].fixed(size.width);
    form["fate"].choice(fate, fate_names);
    timer.fields(form);
    turns.fields(form);
    body_fields(form["body"], body, size);
    form["heading"].require(ended() || body[1] + offset(turns.heading()) == head(),
                            say("the way from the neck to the head"));
    form["vacated"].optional(vacated, on_board);
    form["egg"].optional(egg, on_board);
    form["egg"].require(egg ? std::ranges::count(body, *egg) == 0 : fate == Fate::filled,
                        say("a free cell"));
    form["last_meal"].optional(last_meal, [this](const Form& last, Meal& meal) {
        last["cell"].cell(meal.cell, size);
        last["step"].number(meal.step, 0, timer.steps());
    });
}

Position::Position(const Start& start)
    : now_{square_board(start.options), StepTimer(start.options.integer("speed"))},
      dice_(start.seed) {
    const int middle = now_.size.width / 2;
    for (int behind = 0; behind < first_length; ++behind) {
        now_.body.push_back({middle - behind, middle});
    }
    lay_egg();
}

std::optional<Outcome> Position::outcome() const {
    switch (now_.fate) {
        case Fate::filled: return Outcome{{0}, say("the snake fills the board")};
        case Fate::hit_edge: return Outcome{{}, say("the snake hit the edge")};
        case Fate::bit_itself: return Outcome{{}, say("the snake ran into itself")};
        case Fate::open: break;
    }
    return std::nullopt;
}

void Position::play(Seat /*seat*/, Input input) {
    if (const auto way = direction_of(input)) {
        now_.turns.steer(*way);
    } else if (now_.timer.tick()) {
        step();
    }
}

void Position::step() {
    const Cell next = now_.head() + offset(now_.turns.step());
    if (!now_.size.contains(next)) now_.fate = Fate::hit_edge;
    if (bites(now_.body, next)) now_.fate = Fate::bit_itself;
    if (now_.fate != Fate::open) return;

    now_.vacated = now_.body.back();
    crawl(now_.body, next, now_.egg);
    if (next != now_.egg) return;
    now_.vacated.reset();
    now_.last_meal = Meal{next, now_.timer.steps()};
    lay_egg();
}

void Position::lay_egg() {
    const int free_cells = now_.size.area() - now_.length();
    if (free_cells == 0) {
        now_.egg.reset();
        now_.fate = Fate::filled;
        return;
    }
    Grid<char> taken(now_.size);
    for (const Cell cell : now_.body) taken[cell] = 1;
    int to_skip = dice_.below(free_cells);
    for (const Cell cell : now_.size) {
        if (taken[cell] == 0 && to_skip-- == 0) now_.egg = cell;
    }
}

}  // namespace parlour::snake
