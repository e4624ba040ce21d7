// Makes the opening book of four in a row, or goes on with one; see docs/strength/four-in-a-row.md.

#include <cstdio>
#include <map>

#include <fmt/core.h>

#include "core/text.h"
#include "games/catalog.h"
#include "games/four_in_a_row/book.h"
#include "games/four_in_a_row/bot.h"
#include "games/four_in_a_row/solver/solver.h"
#include "store/files.h"
#include "store/system.h"

namespace parlour::four_in_a_row {
namespace {

/// With no more discs than this, even an easy position may lead to a hard one.
constexpr int discs_always_followed = 7;
/// A later position is followed if its result takes more than this to prove with an empty table.
/// Level 6 has time for about ten times as many in a second.
constexpr std::uint64_t easy_nodes = 500'000;
constexpr std::size_t warm_table_bytes = std::size_t{2} << 30;
constexpr std::size_t largest_book = std::size_t{64} << 20;
constexpr std::chrono::seconds between_saves{30};
constexpr int most_discs_of_roots = 8;

/// Positions with the same number of discs, by book_key().
using Layer = std::map<std::uint64_t, Position>;

Position after(Position position, Column column) {
    position.play(position.to_move().first(), column);
    return position;
}

void add_successors(const Position& position, Layer& layer) {
    if (position.outcome()) return;
    for (const Column column : position.legal_actions(position.to_move().first())) {
        const Position next = after(position, column);
        if (!next.outcome()) layer.emplace(book_key(next), next);
    }
}

Thinking unhurried(int level) {
    return {level, 0, {}, [] { return Duration(); }};
}

class Maker {
public:
    explicit Maker(std::filesystem::path path) : path_(std::move(path)) {
        if (std::filesystem::exists(path_)) book_ = read_file(path_, largest_book);
        if (!is_book(book_)) throw Error(say("{0} is not a book", path_.string()));
    }

    /// Covers every position of up to `root_discs`, and what the book's own moves lead to.
    void run(int root_discs) {
        const Position start({.options = find_game("four-in-a-row").model.options.resolve()});
        std::map<int, Layer> layers{{0, {{book_key(start), start}}}};
        for (int discs = 0; discs < root_discs; ++discs) {
            for (const auto& [key, position] : layers[discs]) {
                add_successors(position, layers[discs + 1]);
            }
        }
        for (const auto& [discs, layer] : layers) {
            for (const auto& [key, position] : layer) {
                const BookEntry entry = entry_for(position, discs);
                if (!entry.is_followed) continue;
                add_successors(after(position, entry.column), layers[discs + 2]);
            }
            save();
            fmt::print("{} discs: {} positions; {} nodes so far\n", discs, layer.size(), nodes_);
            std::fflush(stdout);
        }
    }

private:
    BookEntry entry_for(const Position& position, int discs) {
        if (const auto known = look_up(book_, position)) return *known;
        const std::optional<Proof> easy =
            discs > discs_always_followed ? easy_proof(position) : std::nullopt;
        const Proof proof =
            easy ? *easy : result_of(position, warm_table_, unhurried(highest_level));
        BookEntry entry{proof.column, proof.result(), !easy};
        if (entry.result < 0 && !proof.bounds.is_exact()) {
            // Any move keeps a loss, so take one that resists.
            Thinking thinking = unhurried(highest_level - 1);
            entry.column = choose_column(position, thinking);
        }
        write_in(book_, position, entry);
        if (clock_() - saved_ > between_saves) save();
        return entry;
    }

    std::optional<Proof> easy_proof(const Position& position) {
        search::ProofTable table(Budget{}.memory);
        Thinking thinking = unhurried(highest_level);
        thinking.limit_nodes(easy_nodes);
        const Proof proof = result_of(position, table, thinking);
        return proof.has_result() ? std::optional(proof) : std::nullopt;
    }

    Proof result_of(const Position& position, search::ProofTable& table, Thinking thinking) {
        const Proof proof = prove(position, {.exact = false}, table, thinking);
        nodes_ += thinking.nodes();
        return proof;
    }

    void save() {
        write_file(path_, book_);
        saved_ = clock_();
    }

    std::filesystem::path path_;
    std::string book_;
    search::ProofTable warm_table_{warm_table_bytes};
    std::uint64_t nodes_ = 0;
    Clock clock_ = steady_clock();
    Duration saved_ = clock_();
};

void make_book(const std::vector<std::string>& arguments) {
    const int discs = arguments.size() == 2 ? parse_integer(arguments[1]).value_or(0) : 0;
    if (discs < 1 || discs > most_discs_of_roots) {
        throw Error(say("usage: four_in_a_row_book FILE DISCS, with DISCS from 1 to {0}",
                        most_discs_of_roots));
    }
    Maker(arguments[0]).run(discs);
}

}  // namespace
}  // namespace parlour::four_in_a_row

int main(int count, char** arguments) {
    try {
        parlour::four_in_a_row::make_book({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return 0;
}
