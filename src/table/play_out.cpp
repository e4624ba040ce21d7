#include "table/play_out.h"

#include "table/table.h"

namespace parlour {

Record play_out(Record record, const Clock& clock, Budget budget, Seed variation) {
    if (!people(record.players).empty()) throw Error(say("every seat needs a computer player"));
    QueueWorker worker;
    Table table(std::move(record), {clock, &worker, budget, variation});
    Refusal failure;
    table.listen([&failure](const TableEvent& event) {
        if (event.kind != TableEvent::Kind::stuck) return;
        failure = say("seat {0} could not move: {1}", event.seat + 1, event.reason);
    });
    table.resume();
    while (!table.over()) {
        worker.run_all();
        if (failure) throw Error(*failure);
        table.tick();
    }
    return table.record();
}

}  // namespace parlour
