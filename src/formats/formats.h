#pragma once

#include <span>

#include "formats/collection.h"

/// Every kind of file that holds games, behind one interface. docs/records.md describes them.
namespace parlour {

struct Format {
    /// What a file keeps of a game.
    enum class Keeps { everything, one_line, picture };

    std::string_view extension;  ///< With its dot, in lower case.
    Message name;
    Keeps keeps = Keeps::one_line;
    bool holds_many = true;
    /// Why it cannot hold this game at all.
    Refusal (*check)(const Record&) = nullptr;
    /// For a game that check() allows.
    std::string (*write)(const Record&) = nullptr;
    /// These two are null for a picture. They take UTF-8.
    bool (*recognises)(std::string_view text) = nullptr;
    Collection (*read)(const SharedText& text) = nullptr;
};

/// Parlour's own save is first.
[[nodiscard]] std::span<const Format> formats();
/// The format that an extension in any case stands for; null if none does. `.txt` is a transcript
/// where that can hold the game, and else a list of moves.
[[nodiscard]] const Format* format_for(std::string_view extension, const Record& record);

/// Tells the format from the bytes, with the extension as a hint. Throws Error.
[[nodiscard]] Collection read_games(std::string_view bytes, std::string_view extension = {});
/// The same for pasted text, where bare moves are taken for a game like `beside`, if there is one.
[[nodiscard]] Collection read_pasted(std::string_view text, const Record* beside);
/// For the clipboard: in the format that other programs are likeliest to take.
[[nodiscard]] std::string text_to_copy(const Record& record);

/// A result that came with the record and that its steps do not tell, such as `W+4.5`; or empty.
[[nodiscard]] std::string recorded_result(const Record& record);

}  // namespace parlour
