#include "support/every_game.h"

#include "formats/save_file.h"
#include "net/party.h"
#include "net/stand_in.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OverANetwork : public EveryGame, public Party {
protected:
    /// Random players from afar in every seat, and a spectator.
    void seat_everybody(const Record& record) {
        open(record, SeatSet::all(record.start.seat_count));
        for (Seat seat = 0; seat < record.start.seat_count; ++seat) {
            stand_ins.emplace_back(join("Guest"), Player{Player::Kind::random},
                                   Services{.clock = clock(), .worker = &worker});
        }
        join("Spectator", true);
    }

    void play_for(Duration time) {
        for (net::StandIn& stand_in : stand_ins) {
            stand_in.act();
            ASSERT_EQ(stand_in.failure(), std::nullopt);
        }
        pass(time);
    }

    void resign_until_over() {
        for (int round = 0; round < 2000 && !host->over(); ++round) {
            for (net::Guest& guest : guests) {
                guest.resume();
                const Viewer seat = guest.mirror().seat();
                if (seat && guest.to_move().contains(*seat) && !guest.awaits_host())
                    std::ignore = guest.resign(*seat);
            }
            pass(20ms);
        }
        pass(100ms);
    }

    std::list<net::StandIn> stand_ins;
};

TEST_P(OverANetwork, EverybodyEndsWithTheSameRecordWhateverIsCut) {
    constexpr Seed seed = 7'351'982'640'119;
    delay = 2ms;
    seat_everybody(new_record(model(), model().options.resolve({}), seed));
    Random random(1);
    const int rounds = host->real_time() ? 400 : 150;
    for (int round = 0; round < rounds && !host->over(); ++round) {
        play_for(host->real_time() ? 20ms : 3ms);
        if (random.below(host->real_time() ? 150 : 12) > 0) continue;
        std::next(wires.begin(), random.below(static_cast<int>(wires.size())))->cut = true;
    }
    for (const std::string& message : said_by_host) {
        if (message.find("\"record\"") != std::string::npos) continue;
        ASSERT_THAT(message, Not(HasSubstr(std::to_string(seed))));
    }
    resign_until_over();

    ASSERT_TRUE(host->over());
    EXPECT_GT(History(*host->open_record()).now().action_count(), 1);
    for (const net::Guest& guest : guests) {
        ASSERT_TRUE(guest.open_record());
        EXPECT_EQ(write_save(*guest.open_record()), write_save(*host->open_record()));
        EXPECT_EQ(guest.observe({}).outcome, host->observe(spectator).outcome);
    }
}

TEST_P(OverANetwork, AGuestSeesWhatItsSeatMaySee) {
    seat_everybody(sample_starts(1).back());
    int compared = 0;
    for (int round = 0; round < 40 && !host->over(); ++round) {
        play_for(host->real_time() ? 97ms : 20ms);
        for (const net::Guest& guest : guests) {
            if (guest.elapsed() != host->elapsed() && host->real_time()) continue;
            ASSERT_EQ(guest.mirror().seen(), host->observe(guest.mirror().seat()));
            ASSERT_EQ(guest.moves(), host->moves());
            ASSERT_EQ(guest.open_record().has_value(), host->over());
            ++compared;
        }
    }
    EXPECT_GT(compared, 0);
}

FOR_EVERY_GAME(OverANetwork);

}  // namespace
}  // namespace parlour::test
