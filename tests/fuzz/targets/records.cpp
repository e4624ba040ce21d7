// Other programs' records in any character set, pasted text, and files of openings.

#include "engines/gtp/gtp_board.h"
#include "engines/match/openings.h"
#include "engines/match/schedule.h"
#include "formats/charset.h"
#include "formats/file_writer.h"
#include "formats/game_json.h"
#include "formats/sgf/markup.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"

namespace parlour::fuzz {
namespace {

std::vector<const Format*> formats_for(const Record& record) {
    std::vector<const Format*> able;
    for (const Format& format : formats()) {
        if (format.read && !format.check(record)) able.push_back(&format);
    }
    return able;
}

std::vector<std::string> board_of_game(const Record& record) {
    return History(record).now().observe(spectator).sight->text_board().rows;
}

void check_converted(const Record& record, const Format& format) {
    FileWriter writer(format);
    writer.add(record);
    const Collection again = read_games(writer.text(), format.extension);
    const std::string name(format.extension);
    require(again.games.size() == 1 && again.certain, name + " reads back as one game");
    require(board_of_game(again.games.front().open(Purpose::copy)) == board_of_game(record),
            name + " keeps the board");
}

bool check_collection(const std::optional<Collection>& games, std::size_t dice) {
    if (!games) return false;
    const Collection::Entry& entry = games->games[dice % games->games.size()];
    std::ignore = entry.title();
    const auto record = unless_refused([&] { return entry.open(Purpose::copy); });
    if (!record) return false;
    check_position(*record->game, History(*record).now());
    std::ignore = recorded_result(*record);
    std::ignore = sgf::markup_in(*record, record->tree.path_to(record->current));
    // What GTP's loadsgf does with a file.
    if (record->game->id == "go") std::ignore = engines::GtpBoard(*record, 5).with_turn(0);

    // One format at a time, for speed.
    const auto able = formats_for(*record);
    const Format* format = able[dice % able.size()];
    if (format == formats().data()) {
        check_saved(*record);
    } else {
        check_converted(*record, *format);
    }
    return true;
}

bool probe_file(const Input& input) {
    return check_collection(unless_refused([&] { return read_games(input.text, input.subject); }),
                            input.text.size());
}

bool probe_paste(const Input& input) {
    const Record& beside = start_of(input.subject);
    return check_collection(unless_refused([&] { return read_pasted(input.text, &beside); }),
                            input.text.size());
}

bool probe_charset(const Input& input) {
    for (const Decoded& decoded :
         {decode_text(input.text), decode_sgf_text(input.text, input.subject)}) {
        require(parse_json(line_of(decoded.text)) == decoded.text, "decoded text is UTF-8");
    }
    return true;
}

bool probe_openings(const Input& input) {
    const Record& start = start_of(input.subject);
    const auto openings =
        unless_refused([&] { return engines::parse_openings(input.text, start); });
    if (!openings) return false;
    const History first(engines::Schedule{start, true, *openings}.set_up(0));
    require(!first.now().over(), "a game goes on after its opening");
    return true;
}

std::string moves_played(std::string_view subject, int count, std::string_view separator) {
    History history(start_of(subject));
    play_at_random(history, count);
    std::string moves;
    for (int index = 0; index < history.depth(); ++index) {
        moves.append(action_text(history.step(index))).append(separator);
    }
    return moves;
}

std::string in_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char letter : ascii) bytes.append({letter, '\0'});
    return bytes;
}

/// What Parlour reads and never writes.
void add_foreign_records(Seeds& seeds) {
    for (const char* game :
         {("(;GM[1]FF[3]SZ[7]HA[2]KM[375]AP[foxwq]RU[Chinese]PlayerBlack[A\\]]RE[W+R]AB[ec][ce]\n"
           ";W[dd]C[one\\\ntwo]TR[aa:bb]LB[cc:1](;B[dd];B[tt];AE[dd]PL[W])(;B[aa];W[ab];B[ba]))"),
          "(;SZ[5];B[bb];W[dd];B[];W[]TB[aa:ee]TW[ea])\nmail\n(;SZ[5]RE[Jigo];B[cc]XPHERE[];W[])",
          "(;SZ[5]XPOPTIONS[ko=superko];B[bb];W[];B[]XPDEAL[b4];XPSTEP[2:resume];W[cc])",
          "(;GM[2]SZ[4]PB[Ada];B[b1];W[PA])", "(;GM[4]SZ[9]RU[Freestyle];B[aa];B[ab];W[])",
          "(;CA[Shift_JIS]SZ[5]PB[\x95\x5c\x82\xa0])(;CA[gb2312]SZ[5]PW[\xd6\xd0])",
          "(;SZ[5]C[\xb0\xa1\xb0\xa2\xb0\xa3\xb0\xa4\xb0\xa5])", "(;SZ[5]C[caf\xe9 noir])"}) {
        seeds.add("file", ".sgf", game);
    }
    seeds.add("file", ".sgf", in_utf16("(;SZ[5];B[aa])"));
    seeds.add(
        "file", ".psq",
        "Title\r\nPiskvorky 9x9, 11:11, 1\r\n5,5,20\r\n5;6\r\nAda\r\nBea\r\n-1\r\n1,Standard");
    seeds.add("file", ".txt", "Title\n1. F5 d6 2) c3 -- d3 # remark\nf5f6e6\n");
    seeds.add("file", ".obf",
              std::string(27, '-') + "OX------XO" + std::string(27, '-') + " X; d3:+0;");
    seeds.add("file", "", "Game: gomoku\npreset:\n# remark\n\nedit: x:a1\n1. b2, 2:resign\n");
    for (const char* declared : {"", "UTF-8", "latin1", "sjis", "EUC-KR", "big5", "KOI8-R"}) {
        seeds.add("charset", declared, "(;C[caf\xc3\xa9 \xe4\xb8\xad \xf0\x9f\x98\x80])");
    }
    seeds.add("charset", "", in_utf16("text"));
}

Seeds seeds_of_records() {
    Seeds seeds;
    for (const std::string& subject : all_subjects()) {
        Record record = short_game(subject);
        record.players.front().name = "Ada";
        for (const Format* format : formats_for(record)) {
            if (format != formats().data())
                seeds.add("file", format->extension, format->write(record));
        }
    }
    for (const Game& game : catalog()) {
        const std::string id(game.model.id);
        if (game.model.pace == Pace::real_time) continue;
        seeds.add("paste", id, moves_played(id, 3, " "));
    }
    for (const char* id : {"reversi", "morris", "robot-pigs", "snake"}) {
        seeds.add("openings", id,
                  moves_played(id, 2, "; ") + "# remark\r\n" + moves_played(id, 1, ""));
    }
    add_foreign_records(seeds);
    return seeds;
}

}  // namespace

Target records_target() {
    return {"records",
            {{"file", probe_file},
             {"paste", probe_paste},
             {"charset", probe_charset},
             {"openings", probe_openings}},
            seeds_of_records,
            {";B[]",       ";W[]",        "(;)",
             "AW[aa:cc]",  "PL[B]",       "SQ[aa]",
             "RE[B+T]",    "CA[UTF-16]",  "XPSTEP[1:accept]",
             "XPHERE[]",   "timeout",     "agreed-draw",
             "length-cap", "pass",        "\ndealt: ",
             "\nedit: ",   "\ndeal: ",    "any-move",
             "\xc2\xa0",   "\xef\xbb\xbf"}};
}

}  // namespace parlour::fuzz
