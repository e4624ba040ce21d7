#include "formats/checksum.h"

#include <cmath>

#include <fmt/core.h>

#include "table/history.h"

namespace parlour {
namespace {

/// 64-bit FNV-1a over a list of fields, each closed by a line feed.
class Digest {
public:
    void add(std::string_view field) {
        for (const char byte : field) add_byte(byte);
        add_byte('\n');
    }
    void add(std::integral auto number) { add(std::to_string(number)); }
    void add(SeatSet seats) {
        add(seats.size());
        for (const Seat seat : seats.list()) add(seat);
    }
    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", hash_); }

private:
    void add_byte(char byte) { hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3; }

    std::uint64_t hash_ = 0xcbf29ce484222325;
};

}  // namespace

std::string checksum(const std::vector<std::string>& lines) {
    Digest digest;
    for (const std::string& line : lines) digest.add(line);
    return digest.text();
}

std::string checksum(const Record& record) {
    Digest digest;
    digest.add(record.game->id);
    digest.add(record.start.seed);
    digest.add(record.start.deal);
    for (NodeId node = 1; node < record.tree.size(); ++node) {
        const Step& step = record.tree.step(node);
        digest.add(record.tree.parent(node));
        digest.add(step.seat);
        digest.add(step.text);
        digest.add(step.repeat);
        digest.add(step.deal);
    }

    const Observation seen = History(record).now().observe(spectator);
    for (const std::string& row : seen.sight->text_board().rows) digest.add(row);
    for (const double score : seen.scores) digest.add(std::lround(score * 100));
    digest.add(seen.to_move);
    digest.add(seen.outcome ? seen.outcome->winners : SeatSet{});
    return digest.text();
}

}  // namespace parlour
