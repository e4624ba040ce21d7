#pragma once

#include "cli/terminal/terminal_data.h"
#include "table/table.h"

namespace parlour::cli {

/// A game with turns, played by typing.
class TerminalGame {
public:
    TerminalGame(Record record, TerminalData& data, const Budget& budget, EngineMaker make_engine,
                 const Console& console);

    /// Returns when the game ends, a person quits or the input runs out.
    /// Throws Error if a computer cannot move.
    void run();

private:
    void on_event(const TableEvent& event);
    void introduce() const;
    void tell_new_moves();
    void show(Viewer viewer) const;
    void say_goodbye() const;

    void take_turn(Seat seat);
    [[nodiscard]] bool needs_cover(Seat seat) const;
    void wait_for_enter(std::string_view prompt);
    /// Returns false if the same prompt should follow. Throws Error to refuse the line.
    [[nodiscard]] bool obey(Seat seat, const std::string& line);
    void act(Seat seat, std::string_view text);
    void offer_draw(Seat seat);
    void save(std::string_view name) const;
    void give_hint();
    void list_moves(Seat seat) const;

    [[nodiscard]] std::string name_of(Seat seat) const;

    const Console& console_;
    TerminalData& data_;
    QueueWorker worker_;
    Table table_;
    std::vector<ListedMove> told_;
    std::string notices_;  // To follow the moves that led to them.
    Refusal failure_;
    bool unsaved_ = false;
    bool leaving_ = false;
};

}  // namespace parlour::cli
