#include "formats/formats.h"

#include <algorithm>

#include "core/text.h"
#include "formats/charset.h"
#include "formats/file_writer.h"
#include "formats/move_list.h"
#include "formats/othello.h"
#include "formats/picture.h"
#include "formats/psq.h"
#include "formats/save_file.h"
#include "formats/sgf/game_info.h"
#include "formats/sgf/sgf.h"
#include "table/history.h"

namespace parlour {
namespace {

using Keeps = Format::Keeps;

constexpr std::string_view sgf_extension = ".sgf";
constexpr std::string_view list_extension = ".moves";
constexpr std::string_view text_extension = ".txt";
/// A file shows its format within so many bytes.
constexpr std::size_t opening_size = 1 << 16;

Refusal takes_any_game(const Record& /*record*/) {
    return allowed;
}

bool is_json(std::string_view text) {
    return trimmed(text).starts_with('{');
}

const Format* find_format(std::string_view extension) {
    const auto found = std::ranges::find(formats(), lower_case(extension), &Format::extension);
    return found == formats().end() ? nullptr : &*found;
}

/// Moves that were copied from a web page have no-break spaces between them.
std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break = "\u00a0";
    std::string plain;
    for (auto at = text.find(no_break); at != std::string_view::npos; at = text.find(no_break)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + no_break.size());
    }
    return plain.append(text);
}

/// Null if it is in no format.
const Format* recognise(std::string_view bytes, std::string_view extension) {
    const std::string opening = with_plain_spaces(decode_text(bytes.substr(0, opening_size)).text);
    // Whatever its players are called, a list of ours is a list.
    if (opening.starts_with("game: ")) return find_format(list_extension);
    const Format* named =
        lower_case(extension) == text_extension ? nullptr : find_format(extension);
    if (named && !named->read) named = nullptr;
    if (named && named->recognises(opening)) return named;
    for (const Format& format : formats()) {
        if (format.read && format.recognises(opening)) return &format;
    }
    return named;
}

Collection read_as(const Format& format, std::string_view bytes) {
    if (format.extension == sgf_extension) return sgf::read(bytes);
    Decoded decoded = decode_text(bytes);
    if (format.keeps == Keeps::one_line) decoded.text = with_plain_spaces(decoded.text);
    Collection games = format.read(std::make_shared<const std::string>(std::move(decoded.text)));
    games.certain = decoded.certain;
    return games;
}

void check_size(std::string_view bytes) {
    if (bytes.size() > largest_record_file) {
        throw Error(say("it is larger than {0} MiB", largest_record_file >> 20));
    }
    if (trimmed(bytes).empty()) throw Error(say("it is empty"));
}

}  // namespace

std::span<const Format> formats() {
    // In the order in which they are recognised, the most distinct first.
    static const std::vector<Format> all{
        {save_extension, say("Parlour save"), Keeps::everything, true, takes_any_game, write_save,
         is_json, [](const SharedText& text) { return read_saves(*text); }},
        {sgf_extension, say("SGF"), Keeps::everything, true, sgf::check, sgf::write,
         sgf::recognises, [](const SharedText& text) { return sgf::read(*text); }},
        {".psq", say("Gomocup record"), Keeps::one_line, false, psq::check, psq::write,
         psq::recognises, psq::read},
        {list_extension, say("List of moves"), Keeps::one_line, true, move_list::check,
         move_list::write, move_list::recognises, move_list::read},
        {".obf", say("Othello position"), Keeps::one_line, true, obf::check, obf::write,
         obf::recognises, obf::read},
        {text_extension, say("Othello transcript"), Keeps::one_line, true, transcript::check,
         transcript::write, transcript::recognises, transcript::read},
        {".svg", say("SVG picture"), Keeps::picture, false, takes_any_game, svg_picture}};
    return all;
}

const Format* format_for(std::string_view extension, const Record& record) {
    const Format* format = find_format(extension);
    const bool is_other_text =
        format && format->extension == text_extension && format->check(record);
    return is_other_text ? find_format(list_extension) : format;
}

Collection read_games(std::string_view bytes, std::string_view extension) {
    check_size(bytes);
    if (const Format* format = recognise(bytes, extension)) return read_as(*format, bytes);
    throw Error(
        say("it is no save, SGF, .psq, .obf or Othello transcript; a list of moves needs a first "
            "line such as game: morris"));
}

Collection read_pasted(std::string_view text, const Record* beside) {
    check_size(text);
    const Format* format = recognise(text, "");
    const bool is_bare = !format || format->extension == text_extension;
    if (!is_bare || !beside || move_list::check(*beside)) return read_games(text);
    try {
        Record start = restarted(*beside);
        start.players = Players(start.players.size());
        Record record = move_list::read_bare(with_plain_spaces(text), std::move(start));
        return {.games = {{[] { return std::string(); }, [record](Purpose) { return record; }}}};
    } catch (const Error& error) {
        if (format) return read_as(*format, text);
        throw Error(say("it is no record, nor moves of {0} from the start ({1})",
                        beside->game->name, error.message()));
    }
}

std::string text_to_copy(const Record& record) {
    // Othello players pass transcripts about, so one serves unless it would lose a part of the
    // game.
    if (const Format& format = *find_format(text_extension); !format.check(record)) {
        Record unnamed = record;
        unnamed.players = Players(record.players.size());
        FileWriter writer(format);
        writer.add(unnamed);
        if (writer.loss().empty()) return writer.text();
    }
    for (const std::string_view extension : {sgf_extension, list_extension}) {
        const Format& format = *find_format(extension);
        if (!format.check(record)) return format.write(record);
    }
    return write_save(record);
}

std::string recorded_result(const Record& record) {
    constexpr int longest_result = 40;
    const auto& info = record.tree.step(MoveTree::root).properties;
    if (!sgf::states_result(info) || History(record).now().over()) return "";
    return printable(sgf::simple_text_of(info, "RE"), longest_result);
}

}  // namespace parlour
