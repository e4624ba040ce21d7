// Parlour's own files: saves, settings, a host's memory, and a match's manifest.

#include "engines/match/manifest.h"
#include "formats/json_reader.h"
#include "formats/save_file.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"
#include "net/hosting.h"
#include "store/settings_json.h"
#include "table/listed_moves.h"
#include "table/move_text.h"
#include "table/replay.h"

namespace parlour::fuzz {
namespace {

bool probe_save(const Input& input) {
    // No changed save would match its checksum. check_saved() reads it again with the right one.
    const auto saves = unless_refused([&] { return read_saves(input.text, Checksum::ignored); });
    if (!saves) return false;
    const Collection::Entry& last = saves->games.back();
    std::ignore = last.title();
    const auto record = unless_refused([&] { return last.open(Purpose::play); });
    if (!record) return false;
    check_saved(*record);
    Replay replay(*record);
    check_position(*record->game, replay.now());
    replay.seek(replay.length() / 2);
    for (const Replay::Branch& branch : replay.branches_at(replay.position())) {
        replay.follow(branch.node);
    }
    std::ignore = replay.comment();
    return true;
}

bool probe_user_settings(const Input& input) {
    const auto settings = unless_refused([&] { return read_settings(parse_json(input.text)); });
    if (!settings) return false;
    require(read_settings(write_settings(*settings)) == *settings, "settings read back the same");
    return true;
}

bool probe_hosting(const Input& input) {
    const auto hosting = unless_refused([&] { return net::read_hosting(input.text, max_seats); });
    if (!hosting) return false;
    require(net::read_hosting(net::write_hosting(*hosting), max_seats) == *hosting,
            "a hosting file reads back the same");
    return true;
}

bool probe_manifest(const Input& input) {
    const auto manifest = unless_refused([&] { return engines::read_manifest(input.text); });
    if (!manifest) return false;
    const engines::Manifest again = engines::read_manifest(engines::write_manifest(*manifest));
    require(!again.difference(*manifest) && again.games == manifest->games,
            "a manifest reads back the same");
    return true;
}

/// It has every field that a save can have.
Record annotated_game() {
    Record record = start_of("go size=5");
    record.players = {{.name = "Ada"}, Player::computer(3)};
    record.time_limit = parse_time_limit("10m+5x30s");
    History history(record);
    history.take({.kind = Step::Kind::edit, .text = "x:a1 o:b2", .automatic = true});
    history.take({.text = "c3",
                  .thought = Duration(1500),
                  .comment = "Good",
                  .properties = {{"TR", {"aa"}}}});
    play_moves(history, "pass pass resign");
    return history.record();
}

Seeds seeds_of_saves() {
    Seeds seeds;
    for (const std::string& subject : all_subjects()) {
        seeds.add("save", "", write_save(short_game(subject)));
    }
    const std::string annotated = write_save(annotated_game());
    seeds.add("save", "", annotated);
    seeds.add("save", "", joined_saves({annotated, write_save(short_game("morris"))}));

    seeds.add("settings", "",
              write_settings({.theme = scene::Theme::dark,
                              .keys = {{scene::Key::space, {65, "Space"}}},
                              .engines = {{"GNU Go", "go", {Protocol::gtp, "gnugo", Duration(9)}}},
                              .language = "hu"})
                  .dump(2));
    net::Hosting hosting{.listening = {"::1", 4000}, .secret = "0123", .remote = {1, 2}};
    hosting.holders[1] = {"4567", "Ada", true};
    seeds.add("hosting", "", net::write_hosting(hosting));
    seeds.add("manifest", "",
              engines::write_manifest(engines::manifest_of({annotated_game()}, {}, 10)));
    return seeds;
}

}  // namespace

Target saves_target() {
    return {"saves",
            {{"save", probe_save},
             {"settings", probe_user_settings},
             {"hosting", probe_hosting},
             {"manifest", probe_manifest}},
            seeds_of_saves,
            {"timeout", "forfeit", "agreed-draw", "length-cap", "random", "engine", "gtp:x",
             "tick*40", "any-move", "to-move:2", R"("after":1,)", R"("edit":"",)",
             R"("end":"timeout",)", R"("deal":"a1",)", R"("clock":"1s+1s",)"}};
}

}  // namespace parlour::fuzz
