#include "games/assembly_line/rules.h"

#include <algorithm>

namespace parlour::assembly_line {
namespace {

std::string sorted_line(int size) {
    return std::string(size, 'x') + std::string(size, 'o');
}

}  // namespace

std::string deal_line(const Options& options, Random& random) {
    std::string line = sorted_line(options.integer("size"));
    random.shuffle(line);
    return line;
}

int Line::at_stake(Seat seat) const {
    int points = 0;
    for (const Product& product : products) {
        if (owners[product.cell] == seat) points += product.points;
    }
    return points;
}

void Line::move_on(int cells) {
    for (Product& product : products) product.cell += cells;
    std::erase_if(products, [this](const Product& product) { return product.cell >= length(); });
}

void Line::stop() {
    for (const Seat seat : {0, 1}) scores[seat] += at_stake(seat);
    products.clear();
}

void Line::fields(const Form& form, int legs) {
    form["owners"].each(owners, [](const Form& cell, Seat& owner) { cell.seat(owner, 2); });
    int next_serial = 0;
    form["products"].list(products, 0, length(), [&](const Form& item, Product& product) {
        item["serial"].number(product.serial, next_serial, Form::plenty);
        next_serial = product.serial + 1;
        item["points"].number(product.points, 1, static_cast<int>(waiting.size()));
        item["cell"].number(product.cell, 0, length() - 1);
    });
    form["waiting"].each(
        waiting, [this](const Form& item, int& count) { item.number(count, 0, length() / 2); });
    form["scores"].each(scores,
                        [](const Form& item, int& score) { item.number(score, 0, Form::plenty); });
    form["leg"].number(leg, 1, legs);
}

void Sight::fields(const Form& form) {
    line.fields(form, legs);
    form["legs"].fixed(legs);
    form["rounds_played"].number(rounds_played, 0, Form::plenty);
    const int known = std::min(rounds_played, rounds_remembered);
    form["recent_picks"].each(recent_picks, [known](const Form& seat, std::vector<Pick>& recent) {
        seat.list(recent, known, known, [](const Form& item, Pick& pick) {
            item.number(pick, picks.front(), picks.back());
        });
    });
}

TextBoard Sight::text_board() const {
    constexpr std::string_view colours = "gbr";
    TextBoard board{.rows = {std::string(line.owners.size(), '.'), {}}};
    for (const Product& product : line.products) {
        board.rows[0][product.cell] = colours[product.points - 1];
    }
    for (const Seat owner : line.owners) board.rows[1] += owner == 0 ? 'x' : 'o';
    board.notes = {say("leg {0} of {1}", line.leg, legs),
                   say("waiting: {0} red, {1} blue, {2} green", line.waiting[2], line.waiting[1],
                       line.waiting[0])};
    if (rounds_played > 0) {
        board.notes.push_back(
            say("last picks: x {0}, o {1}", recent_picks[0].front(), recent_picks[1].front()));
    }
    return board;
}

Position::Position(const Start& start)
    : now_{.legs = start.options.integer("legs")}, dice_(start.seed) {
    const int size = start.options.integer("size");
    if (!std::ranges::is_permutation(start.deal, sorted_line(size))) {
        throw Error(say("the line is damaged: it needs {0} cells of each colour", size));
    }
    for (const char sign : start.deal) now_.line.owners.push_back(sign == 'x' ? 0 : 1);
    fill_hopper();
    put_next_product();
}

SeatSet Position::to_move() const {
    return now_.line.spent() ? SeatSet{} : SeatSet{0, 1};
}

std::optional<Outcome> Position::outcome() const {
    if (!now_.line.spent()) return std::nullopt;
    const auto [white, black] = now_.line.scores;
    if (white == black) return Outcome{{}, say_count(white, "{0} point each", "{0} points each")};
    return Outcome{{white > black ? 0 : 1},
                   say_count(std::max(white, black), "{0} point to {1}", "{0} points to {1}",
                             std::min(white, black))};
}

Scores Position::scores() const {
    return {now_.line.scores.begin(), now_.line.scores.end()};
}

Pick Position::parse(std::string_view text) {
    for (const Pick pick : picks) {
        if (text == notation(pick)) return pick;
    }
    throw Error(say("a pick is 1, 2 or 3"));
}

void Position::resolve(const PerSeat<Pick>& chosen) {
    Line& line = now_.line;
    if (chosen[0] == chosen[1]) {
        line.stop();
    } else {
        line.move_on(chosen[0] + chosen[1]);
    }
    ++now_.rounds_played;
    for (const Seat seat : {0, 1}) {
        std::vector<Pick>& recent = now_.recent_picks[seat];
        recent.insert(recent.begin(), chosen[seat]);
        if (recent.size() > Sight::rounds_remembered) recent.pop_back();
    }
    if (line.spent() && line.leg < now_.legs) {
        ++line.leg;
        for (Seat& owner : line.owners) owner = opponent(owner);
        fill_hopper();
    }
    put_next_product();
}

void Position::fill_hopper() {
    now_.line.waiting.fill(now_.line.length() / 2);
}

/// Drawing each from those that are left is the same as shuffling them first.
void Position::put_next_product() {
    Line& line = now_.line;
    if (line.waiting_count() == 0) return;
    int kind = 0;
    for (int draw = dice_.below(line.waiting_count()); draw >= line.waiting[kind]; ++kind) {
        draw -= line.waiting[kind];
    }
    --line.waiting[kind];
    line.products.push_back({.serial = products_put_++, .points = kind + 1});
}

}  // namespace parlour::assembly_line
