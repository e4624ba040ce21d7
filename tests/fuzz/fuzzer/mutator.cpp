#include "fuzz/fuzzer/mutator.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "core/text.h"

namespace parlour::fuzz {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view word_signs =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
constexpr std::array edge_values{"0",          "-1",          "64",         "100",
                                 "255",        "32768",       "10000000",   "2147483647",
                                 "2147483648", "-2147483648", "4294967296", "9223372036854775807",
                                 "0.5",        "1e300",       "null",       "[]"};

struct Span {
    std::size_t at = 0;
    std::size_t length = 0;
};

/// The run of `signs` at or after `from`; empty if there is none.
Span run_of(std::string_view text, std::string_view signs, std::size_t from) {
    const auto inside = text.find_first_of(signs, from);
    if (inside == std::string_view::npos) return {text.size(), 0};
    const auto at = text.find_last_not_of(signs, inside) + 1;
    return {at, std::min(text.find_first_not_of(signs, inside), text.size()) - at};
}

std::size_t place_in(std::string_view text, Random& random) {
    return random.below(static_cast<int>(text.size()) + 1);
}

/// What lies between two separators, and the second of them.
Span any_piece(std::string_view text, char separator, Random& random) {
    const std::size_t inside = place_in(text, random);
    const auto at = text.substr(0, inside).rfind(separator) + 1;
    const auto end = text.find(separator, inside);
    return {at, (end == std::string_view::npos ? text.size() : end + 1) - at};
}

void change_number(std::string& text, Random& random) {
    const auto [at, length] = run_of(text, digits, place_in(text, random));
    const std::int64_t old = parse_integer(text.substr(at, length)).value_or(0);
    const std::int64_t close = random.percent(50) ? old + random.between(-2, 2) : random.below(30);
    text.replace(at, length, random.percent(25) ? random.pick(edge_values) : std::to_string(close));
}

void move_piece(std::string& text, std::string_view source, Random& random) {
    const char separator = random.pick(std::string_view("\n\n,, ;{"));
    const Span from = any_piece(source, separator, random);
    const Span to = any_piece(text, separator, random);
    const bool deletes = random.percent(30);
    text.replace(to.at, deletes || random.percent(30) ? to.length : 0,
                 deletes ? "" : std::string(source.substr(from.at, from.length)));
}

}  // namespace

Mutator::Mutator(const std::vector<std::string>& seeds,
                 const std::vector<std::string_view>& phrases) {
    constexpr std::size_t longest_word = 24;
    std::set<std::string, std::less<>> known(phrases.begin(), phrases.end());
    for (const std::string_view seed : seeds) {
        for (Span word = run_of(seed, word_signs, 0); word.length > 0;
             word = run_of(seed, word_signs, word.at + word.length)) {
            const std::string_view text = seed.substr(word.at, word.length);
            const bool has_digit = text.find_first_of(digits) != std::string_view::npos;
            if (!has_digit && text.size() <= longest_word) known.emplace(text);
        }
    }
    dictionary_.assign(known.begin(), known.end());
}

std::string Mutator::dictionary_file() const {
    std::string file;
    for (const std::string& entry : dictionary_) {
        file += '"';
        for (const unsigned char byte : entry) file += fmt::format("\\x{:02x}", byte);
        file += "\"\n";
    }
    return file;
}

void Mutator::mutate(std::string& text, std::string_view other, Random& random) const {
    const std::string_view source = random.percent(50) ? other : text;
    if (random.percent(40)) return change_number(text, random);
    if (random.percent(50)) return move_piece(text, source, random);
    const Span from = run_of(source, word_signs, place_in(source, random));
    const Span to = run_of(text, word_signs, place_in(text, random));
    text.replace(to.at, to.length,
                 random.percent(50) ? random.pick(dictionary_)
                                    : std::string(source.substr(from.at, from.length)));
}

}  // namespace parlour::fuzz
