#include "table/play_out.h"

#include <utility>

#include "table/commentary.h"
#include "table/table.h"

namespace parlour {

Record play_out(Record record, Services services) {
    if (!people(record.players).empty()) throw Error(say("every seat needs a computer player"));
    QueueWorker worker;
    services.worker = &worker;
    Table table(std::move(record), services);
    std::optional<TableEvent> stuck;
    table.listen([&stuck](const TableEvent& event) {
        if (event.kind == TableEvent::Kind::stuck) stuck = event;
    });
    table.resume();
    while (!table.over()) {
        worker.run_all();
        if (const auto failure = std::exchange(stuck, std::nullopt)) {
            if (table.players()[failure->seat].kind != Player::Kind::engine) {
                throw Error(stuck_text(table.players(), failure->seat, failure->reason));
            }
            table.forfeit(failure->seat, failure->reason);
            table.resume();
        } else {
            table.tick();
        }
    }
    worker.run_all();  // Engines hear the result.
    return table.record();
}

}  // namespace parlour
