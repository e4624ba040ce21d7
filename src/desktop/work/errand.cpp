#include "desktop/work/errand.h"

#include "core/error.h"

namespace parlour::desktop {

void Errand::start(Work work) {
    drop();
    stop_ = {};
    const auto job = [work = std::move(work), fail = on_failure_, stop = stop_.get_token()] {
        Worker::Reply reply;
        try {
            if (!stop.stop_requested()) reply = work(stop);
        } catch (const Error& error) {
            reply = std::bind_front(fail, error.message());
        } catch (const std::exception& error) {
            reply = std::bind_front(fail, verbatim(error.what()));
        }
        return [reply = std::move(reply), stop] {
            if (!stop.stop_requested()) reply();
        };
    };
    worker_.post(job, Duration{});
}

}  // namespace parlour::desktop
