#include "games/stealth/rules.h"

#include "games/common/board/square_board.h"

namespace parlour::stealth {

CellSet view_of(const Wanderer& guard, const CellSet& floor) {
    constexpr int range = 3;
    CellSet view = CellSet::around(floor.size(), guard.cell);
    for (const Cell step : neighbour_offsets) {
        // For a step that is not diagonal, one of these two is the guard's own cell.
        const bool gap = floor.contains(guard.cell + Cell{step.x, 0}) ||
                         floor.contains(guard.cell + Cell{0, step.y});
        if (gap && floor.contains(guard.cell + step)) view.insert(guard.cell + step);
    }
    for (int ahead = 1; ahead <= range; ++ahead) {
        const Cell cell = guard.cell + offset(guard.heading) * ahead;
        if (!floor.contains(cell)) break;
        view.insert(cell);
    }
    return view;
}

CellSet Sight::watched() const {
    CellSet cells(floor.size());
    for (const Wanderer& guard : guards) cells = cells | view_of(guard, floor);
    return cells;
}

TextBoard Sight::text_board() const {
    TextBoard board{floor_rows(floor)};
    board.rows[player.cell().y][player.cell().x] = '@';
    for (const auto& [cell, heading] : guards) board.rows[cell.y][cell.x] = heading_mark(heading);
    return board;
}

void Sight::fields(const Form& form) {
    floor.fields(form["board"], "#.");
    player.fields(form["player"], floor);
    form["guards"].each(guards,
                        [this](const Form& item, Wanderer& guard) { guard.fields(item, floor); });
    form["ticks"].number(ticks, 0, Form::plenty);
    form["fate"].choice(fate, fate_names);
}

Position::Position(const Start& start)
    : Position(
          read_layout(start.deal, square_board(start.options), start.options.integer("guards"))) {}

Position::Position(const Layout& layout)
    : now_{layout.floor, Walker(layout.start()), layout.wanderers}, dice_(layout.dice()) {}

std::optional<Outcome> Position::outcome() const {
    if (now_.fate == Fate::won) return Outcome{{0}, say("out of the door unseen")};
    return now_.ended() ? std::optional(Outcome{{}, say("seen by a guard")}) : std::nullopt;
}

void Position::play(Seat /*seat*/, Input input) {
    if (const auto direction = direction_of(input)) {
        now_.player.steer(*direction);
    } else {
        tick();
    }
}

void Position::tick() {
    ++now_.ticks;
    now_.player.tick(now_.floor);
    const Cell player = now_.player.cell();
    if (player == exit_of(now_.floor.size())) now_.fate = Fate::won;
    for (std::size_t index = 0; index < dice_.size(); ++index) {
        Wanderer& guard = now_.guards[index];
        guard.tick(now_.ticks, now_.floor, dice_[index]);
        if (within_radius(guard.cell, player, 3) && view_of(guard, now_.floor).contains(player)) {
            now_.fate = Fate::caught;
        }
    }
}

}  // namespace parlour::stealth
