#pragma once

#include "net/company.h"
#include "table/any_table.h"

namespace parlour::net {

/// A table that people on several machines share: the host's or a guest's. On each, players() has
/// that machine's own as people, and the others as remote.
class SharedTable : public AnyTable {
public:
    [[nodiscard]] virtual const Company& company() const = 0;

    /// These speak for all the people at this machine. To propose what has been proposed is to
    /// agree to it.
    [[nodiscard]] virtual Refusal propose(Proposal what) = 0;
    virtual void answer(bool accepts) = 0;
    /// Whether the open motion waits for somebody here.
    [[nodiscard]] bool is_asked() const;
    /// Why these seats may not propose this now, if they may not.
    [[nodiscard]] Refusal check_proposal(Proposal what, SeatSet seats) const;

    [[nodiscard]] Refusal offer_draw(Seat /*seat*/) final { return propose(Proposal::draw); }
    void undo() final;
    void pause() final;
    [[nodiscard]] Hold hold() const override;

    /// The finished game with this machine's view of who played it, for the history.
    [[nodiscard]] std::optional<Record> own_record() const;
};

/// "Ada offers a draw".
[[nodiscard]] Message motion_text(const Motion& motion, const Players& players);

}  // namespace parlour::net
