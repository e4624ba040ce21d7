#pragma once

#include <QObject>

#include "coach/editor.h"
#include "games/catalog.h"
#include "table/setup.h"

namespace parlour::desktop {

/// Stands between a position that is being set up and the widgets of its page. It makes no widget.
class EditorPresenter : public QObject {
    Q_OBJECT

public:
    /// Throws Error if the record cannot be replayed.
    explicit EditorPresenter(const Record& game);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Observation& seen() const { return editor_.seen(); }
    [[nodiscard]] const EditKit& kit() const { return editor_.kit(); }
    [[nodiscard]] Observation sample_of(char piece) const { return editor_.sample_of(piece); }
    [[nodiscard]] Seat mover() const { return editor_.mover(); }
    [[nodiscard]] Setup setup() const { return setup_of(editor_.record()); }
    [[nodiscard]] bool can_erase() const { return editor_.can_erase(); }
    [[nodiscard]] bool can_undo() const { return editor_.can_undo(); }
    /// Why this position cannot be played or analysed.
    [[nodiscard]] Refusal problem() const { return editor_.problem(); }
    [[nodiscard]] Record record() const { return editor_.record(); }

    /// Begins a stroke, and paint_on() carries it on.
    void paint(char piece, std::string_view place);
    void paint_on(std::string_view place);
    void set_count(const EditKit::Count& count, int value);
    void give_turn_to(Seat seat);
    void clear();
    void reset();
    void undo();

    /// Whether take_setup() would throw the user's work away.
    [[nodiscard]] bool loses_work_to(const Record& game) const;
    /// Other options need a new board. The kit may then be another, so this sends no signal: the
    /// caller builds its tools anew.
    void take_setup(const Record& game);

signals:
    void stroke_begun();
    /// Also after a refusal, so that a field goes back to what holds.
    void changed();
    void refused(const parlour::Message& reason);

private:
    [[nodiscard]] bool has_options_of(const Record& game) const;
    void tell(const Refusal& refusal);

    const Game& game_;
    coach::Editor editor_;
};

}  // namespace parlour::desktop
