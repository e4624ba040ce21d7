#include "games/bomber/rules.h"

#include <algorithm>

#include "games/common/board/square_board.h"

namespace parlour::bomber {

int Sight::enemies_left() const {
    return static_cast<int>(
        std::ranges::count_if(enemies, [](const Enemy& enemy) { return !enemy.destroyed_at; }));
}

TextBoard Sight::text_board() const {
    TextBoard board{floor_rows(floor)};
    const auto mark = [&board](Cell cell, char sign) { board.rows[cell.y][cell.x] = sign; };
    if (bomb) {
        mark(bomb->cell, '*');
        board.notes.push_back(
            say_count(bomb->goes_off_at - ticks, "the bomb on {1} goes off in {0} tick",
                      "the bomb on {1} goes off in {0} ticks", cell_name(bomb->cell)));
    }
    mark(player.cell(), '@');
    for (const auto& [body, destroyed_at] : enemies) {
        if (destroyed_at) continue;
        mark(body.cell, 'E');
        board.notes.push_back(
            say("the enemy on {0} heads {1}", cell_name(body.cell), direction_name(body.heading)));
    }
    return board;
}

void Sight::fields(const Form& form) {
    floor.fields(form["board"], "#.");
    player.fields(form["player"], floor);
    form["ticks"].number(ticks, 0, Form::plenty);
    form["enemies"].each(enemies, [this](const Form& item, Enemy& enemy) {
        enemy.body.fields(item, floor);
        item["destroyed_at"].optional(
            enemy.destroyed_at, [this](const Form& when, int& at) { when.number(at, 0, ticks); });
    });
    form["dropping"].flag(dropping);
    const auto going_off = [this](int earliest, int latest) {
        return [=, this](const Form& item, Bomb& dropped) {
            item["cell"].cell(dropped.cell, floor.size());
            item["goes_off_at"].number(dropped.goes_off_at, earliest, latest);
        };
    };
    form["bomb"].optional(bomb, going_off(ticks, ticks + fuse_ticks));
    form["last_blast"].optional(last_blast, going_off(0, ticks));
    form["fate"].choice(fate, fate_names);
    form["last_blast"].require(last_blast || fate == Fate::open || fate == Fate::caught,
                               say("the bomb that ended the game"));
}

Position::Position(const Start& start)
    : Position(
          read_layout(start.deal, square_board(start.options), start.options.integer("enemies"))) {}

Position::Position(const Layout& layout)
    : now_{layout.floor, Walker(layout.start())}, dice_(layout.dice()) {
    for (const Wanderer& wanderer : layout.wanderers) now_.enemies.push_back({wanderer});
}

SeatSet Position::to_move() const {
    return now_.fate == Fate::open ? SeatSet{0} : SeatSet{};
}

std::optional<Outcome> Position::outcome() const {
    switch (now_.fate) {
        case Fate::won: return Outcome{{0}, say("every enemy is destroyed")};
        case Fate::caught: return Outcome{{}, say("caught by an enemy")};
        case Fate::blown_up: return Outcome{{}, say("caught in the blast")};
        case Fate::open: break;
    }
    return std::nullopt;
}

void Position::play(Seat /*seat*/, Input input) {
    if (input == Input::tick) tick();
    if (input == Input::bomb) now_.dropping = !now_.bomb;
    if (const auto direction = direction_of(input)) now_.player.steer(*direction);
}

void Position::tick() {
    ++now_.ticks;
    // The bomb comes before a step of the same tick, so that it lies where the player was seen.
    if (now_.dropping) now_.bomb = Bomb{now_.player.cell(), now_.ticks + fuse_ticks};
    now_.dropping = false;
    now_.player.tick(now_.floor);
    move_enemies();
    if (now_.fate == Fate::open && now_.bomb && now_.bomb->goes_off_at == now_.ticks) explode();
}

void Position::move_enemies() {
    for (std::size_t index = 0; index < dice_.size(); ++index) {
        auto& [body, destroyed_at] = now_.enemies[index];
        if (destroyed_at) continue;
        const Cell from = body.cell;
        body.tick(now_.ticks, now_.floor, dice_[index]);
        if (now_.player.meets(from, body.cell)) now_.fate = Fate::caught;
    }
}

void Position::explode() {
    const CellSet zone = blast_zone(now_.floor.size(), now_.bomb->cell);
    now_.last_blast = now_.bomb;
    now_.bomb.reset();
    for (auto& [body, destroyed_at] : now_.enemies) {
        if (!destroyed_at && zone.contains(body.cell)) destroyed_at = now_.ticks;
    }
    if (zone.contains(now_.player.cell())) {
        now_.fate = Fate::blown_up;
    } else if (now_.enemies_left() == 0) {
        now_.fate = Fate::won;
    }
}

}  // namespace parlour::bomber
