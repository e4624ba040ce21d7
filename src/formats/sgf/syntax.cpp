#include "formats/sgf/syntax.h"

#include <algorithm>

#include "core/text.h"
#include "formats/collection.h"
#include "formats/line_of_play.h"
#include "formats/text_lines.h"

namespace parlour::sgf {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_blank(char sign) {
    return static_cast<unsigned char>(sign) <= ' ';
}
bool is_capital(char sign) {
    return sign >= 'A' && sign <= 'Z';
}
/// FF[1] allows digits in a property's name.
bool is_of_name(char sign) {
    return is_capital(sign) || (sign >= 'a' && sign <= 'z') || (sign >= '0' && sign <= '9');
}

template <class Test>
std::size_t skip(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) ++at;
    return at;
}

int line_ends_in(std::string_view text) {
    int count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) ++count;
    }
    return count;
}

/// Before FF[4], small letters may pad a name: `PlayerBlack` is PB.
std::string short_name(std::string_view name) {
    std::string kept(name);
    if (std::ranges::none_of(name, is_capital)) return upper_case(name);
    std::erase_if(kept, [](char sign) { return sign >= 'a'; });
    return kept;
}

struct Token {
    enum class Kind { open, close, node, name, value };
    Kind kind = Kind::open;
    std::string_view text;
};

/// The tokens of one game, with its grammar and limits checked. It holds no more than its nesting.
class Scanner {
public:
    explicit Scanner(const GameText& game) : text_(game.text), line_(game.line) {}

    /// Throws an Error that gives only the cause.
    Token next();
    [[nodiscard]] bool done() const { return at_ > 0 && openings_.empty(); }
    [[nodiscard]] std::size_t length() const { return at_; }
    /// Of the latest token.
    [[nodiscard]] int line() {
        line_ += line_ends_in(text_.substr(counted_, start_ - counted_));
        counted_ = start_;
        return line_;
    }

private:
    Token read_token();
    std::string_view read_value();
    void check(const Token& token);

    std::string_view text_;
    int line_;
    std::size_t at_ = 0;
    std::size_t start_ = 0;
    std::size_t counted_ = 0;
    Token::Kind previous_ = Token::Kind::open;
    std::vector<int> openings_;  // The depth of the line at each open bracket.
    int depth_ = 0;
    int nodes_ = 0;
    int values_ = 0;
};

Token Scanner::next() {
    start_ = at_ = skip(text_, at_, is_blank);
    if (at_ == text_.size()) throw Error(say("it is cut short; a ) is missing"));
    const Token token = read_token();
    check(token);
    previous_ = token.kind;
    return token;
}

Token Scanner::read_token() {
    using Kind = Token::Kind;
    // Some servers leave out the root's semicolon.
    if (nodes_ == 0 && !openings_.empty() && is_of_name(text_[at_])) return {Kind::node};
    switch (text_[at_++]) {
        case '(': return {Kind::open};
        case ')': return {Kind::close};
        case ';': return {Kind::node};
        case '[': return {Kind::value, read_value()};
        default: break;
    }
    at_ = skip(text_, start_, is_of_name);
    const auto after = skip(text_, at_, is_blank);
    if (after == text_.size()) throw Error(say("it is cut short; a ) is missing"));
    if (at_ == start_ || text_[after] != '[') {
        const std::string_view rest = text_.substr(start_);
        throw Error(say("{0} is no property; a ] in a comment must be written as \\]",
                        quote(rest.substr(0, rest.find_first_of("\r\n")))));
    }
    return {Kind::name, text_.substr(start_, at_ - start_)};
}

std::string_view Scanner::read_value() {
    const std::size_t first = at_;
    while (at_ < text_.size() && text_[at_] != ']') at_ += text_[at_] == '\\' ? 2 : 1;
    if (at_ >= text_.size()) throw Error(say("it is cut short; a ] is missing"));
    return text_.substr(first, at_++ - first);
}

void Scanner::check(const Token& token) {
    using Kind = Token::Kind;
    switch (token.kind) {
        case Kind::open:
            openings_.push_back(depth_);
            if (openings_.size() > longest_line + 1) {
                throw Error(say("it is nested more than {0} levels deep", longest_line));
            }
            break;
        case Kind::close:
            depth_ = openings_.back();
            openings_.pop_back();
            break;
        case Kind::node:
            check_line_length(depth_++);
            if (++nodes_ > most_nodes)
                throw Error(say("a game has more than {0} nodes", most_nodes));
            break;
        case Kind::name:
            if (previous_ != Kind::node && previous_ != Kind::value) {
                throw Error(say("a ; is missing before {0}", quote(token.text)));
            }
            break;
        case Kind::value:
            if (previous_ != Kind::name && previous_ != Kind::value) {
                throw Error(say("the value {0} belongs to no property", quote(token.text)));
            }
            if (++values_ > most_values) {
                throw Error(say("a game has more than {0} values", most_values));
            }
    }
}

}  // namespace

std::size_t find_game_start(std::string_view text) {
    for (auto open = text.find('('); open != nowhere; open = text.find('(', open + 1)) {
        const auto first = skip(text, open + 1, is_blank);
        const bool is_property = text.substr(first).size() > 2 && is_capital(text[first]) &&
                                 is_capital(text[first + 1]) && text[first + 2] == '[';
        if (!is_property && !text.substr(first).starts_with(';')) continue;
        // A smiley in the text round a game is none.
        const auto next = skip(text, is_property ? first : first + 1, is_blank);
        const auto after = skip(text, skip(text, next, is_of_name), is_blank);
        if (after == text.size() || std::string_view("[;()").find(text[after]) != nowhere)
            return open;
    }
    return nowhere;
}

GameTexts split_games(std::string_view text) {
    GameTexts found;
    for (int line = 1;;) {
        const std::string_view between = text.substr(0, find_game_start(text));
        if (!std::ranges::all_of(between, is_blank)) found.has_other_text = true;
        if (between.size() == text.size()) break;
        if (found.games.size() == most_games) {
            throw Error(say("it has more than {0} games", most_games));
        }
        line += line_ends_in(between);
        text.remove_prefix(between.size());
        Scanner scanner({text, line});
        try {
            while (!scanner.done()) scanner.next();
        } catch (const Error& error) {
            throw error_at_line(scanner.line(), error.message());
        }
        found.games.push_back({text.substr(0, scanner.length()), line});
        line = scanner.line();
        text.remove_prefix(scanner.length());
    }
    if (found.games.empty()) throw Error(say("it has no SGF game, which would begin with (;"));
    return found;
}

Tree parse_game(const GameText& game, int node_count) {
    using Kind = Token::Kind;
    Tree tree;
    std::vector<int> forks;
    int latest = -1;
    std::vector<std::string>* values = nullptr;
    for (Scanner scanner(game); !scanner.done();) {
        const Token token = scanner.next();
        switch (token.kind) {
            case Kind::open: forks.push_back(latest); break;
            case Kind::close:
                latest = forks.back();
                forks.pop_back();
                break;
            case Kind::node:
                if (std::ssize(tree) == node_count) return tree;
                if (latest >= 0) tree[latest].children.push_back(static_cast<int>(tree.size()));
                tree.push_back({.parent = latest, .line = scanner.line()});
                latest = static_cast<int>(tree.size()) - 1;
                break;
            case Kind::name: values = &tree[latest].properties[short_name(token.text)]; break;
            case Kind::value: values->emplace_back(token.text);
        }
    }
    return tree;
}

}  // namespace parlour::sgf
