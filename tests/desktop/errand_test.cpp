#include "desktop/work/errand.h"

#include <gmock/gmock.h>

#include "core/error.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

class Errands : public testing::Test {
protected:
    desktop::Errand::Work answering(const std::string& answer) {
        return [this, answer](const std::stop_token&) {
            return [this, answer] { heard.push_back(answer); };
        };
    }

    QueueWorker worker;
    std::vector<std::string> heard;
    desktop::Errand errand{worker, [this](const Message& why) { heard.push_back(english(why)); }};
};

TEST_F(Errands, OnlyTheLatestIsHeard) {
    errand.start(answering("first"));
    errand.start(answering("second"));
    worker.run_all();
    EXPECT_THAT(heard, ElementsAre("second"));
}

TEST_F(Errands, WorkThatIsDroppedUnderWayIsToldToStopAndIsNotHeard) {
    bool told = false;
    errand.start([&](const std::stop_token& stop) {
        errand.drop();
        told = stop.stop_requested();
        return answering("late")(stop);
    });
    worker.run_all();
    EXPECT_TRUE(told);
    EXPECT_THAT(heard, ElementsAre());
}

TEST_F(Errands, AFailureIsReported) {
    errand.start([](const std::stop_token&) -> Worker::Reply { throw Error(say("too hard")); });
    worker.run_all();
    EXPECT_THAT(heard, ElementsAre("too hard"));
}

}  // namespace
}  // namespace parlour::test
