#include "formats/charset.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <iconv.h>

#include "core/text.h"

namespace parlour {
namespace {

using namespace std::string_view_literals;
using Name = std::pair<std::string_view, std::string_view>;

constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view replacement = "\ufffd";
constexpr std::string_view western = "CP1252";
/// Past so many bytes that are no characters, the text is in another set.
constexpr int most_faults = 1000;

/// UTF-32's marks come first, since one of them begins like UTF-16's.
constexpr std::array<Name, 5> byte_order_marks{{{"\xff\xfe\0\0"sv, "UTF-32LE"},
                                                {"\0\0\xfe\xff"sv, "UTF-32BE"},
                                                {"\xff\xfe", "UTF-16LE"},
                                                {"\xfe\xff", "UTF-16BE"},
                                                {"\xef\xbb\xbf", utf8}}};

/// Files that name these sets are mostly written in Windows's larger ones. iconv's own Shift_JIS
/// would also turn the backslash into a yen sign.
constexpr std::array<Name, 12> supersets{{{"shiftjis", "CP932"},
                                          {"sjis", "CP932"},
                                          {"xsjis", "CP932"},
                                          {"mskanji", "CP932"},
                                          {"gb2312", "GB18030"},
                                          {"gbk", "GB18030"},
                                          {"euccn", "GB18030"},
                                          {"euckr", "CP949"},
                                          {"ksc5601", "CP949"},
                                          {"ksc56011987", "CP949"},
                                          {"iso88591", western},
                                          {"latin1", western}}};

bool is_high(char byte) {
    return (byte & 0x80) != 0;
}

/// The C library's UTF-8 goes on past U+10FFFF, where everybody else's ends. Returns how many such
/// characters it has replaced.
int append_unicode(std::string& text, std::string_view converted) {
    const auto is_sequel = [](char byte) { return (byte & 0xc0) == 0x80; };
    int faults = 0;
    for (std::size_t at = 0; at < converted.size(); ++at) {
        if (!is_high(converted[at]) || converted.substr(at, 2) < "\xf4\x90") {
            text += converted[at];
            continue;
        }
        while (at + 1 < converted.size() && is_sequel(converted[at + 1])) ++at;
        text += replacement;
        ++faults;
    }
    return faults;
}

/// Up to `allowed_faults` bytes become U+FFFD. Empty if there are more, or the set is unknown.
std::optional<Decoded> convert(std::string_view bytes, std::string_view charset,
                               int allowed_faults = 0) {
    iconv_t opened = iconv_open("UTF-8", std::string(charset).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    constexpr std::size_t largest_buffer = 1 << 18;
    constexpr std::size_t longest_character = 8;
    std::vector<char> buffer(std::min(largest_buffer, (bytes.size() + 1) * longest_character));
    Decoded decoded;
    int faults = 0;
    char* input = const_cast<char*>(bytes.data());  // iconv only reads it.
    for (std::size_t left = bytes.size(); left > 0;) {
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool stopped = iconv(opened, &input, &left, &output, &room) == SIZE_MAX;
        const bool is_fault = stopped && errno != E2BIG;
        faults += append_unicode(decoded.text, {buffer.data(), output}) + (is_fault ? 1 : 0);
        if (faults > allowed_faults) return std::nullopt;
        decoded.certain = faults == 0;
        if (!is_fault) continue;
        decoded.text += replacement;
        ++input;
        --left;
    }
    return decoded;
}

/// The mark, which may be empty, and the encoding.
std::optional<Name> shown_encoding(std::string_view bytes) {
    for (const Name& mark : byte_order_marks) {
        if (bytes.starts_with(mark.first)) return mark;
    }
    // Every format here begins in ASCII, so in UTF-16 every other byte is zero.
    const auto zeros_from = [bytes](int at) {
        return bytes.size() >= 4 && bytes[at] == 0 && bytes[at + 2] == 0 && bytes[1 - at] != 0;
    };
    if (zeros_from(1)) return Name{"", "UTF-16LE"};
    if (zeros_from(0)) return Name{"", "UTF-16BE"};
    return std::nullopt;
}

/// Servers cut names off in the middle of a character, so a few faults are borne.
std::optional<Decoded> convert_mostly(std::string_view bytes, std::string_view charset) {
    constexpr int high_bytes_per_fault = 10;
    const auto bearable = std::ranges::count_if(bytes, is_high) / high_bytes_per_fault;
    return convert(bytes, charset, static_cast<int>(std::min<long>(bearable, most_faults)));
}

Decoded as_guess(std::string_view bytes, std::string_view charset) {
    auto decoded = convert(bytes, charset, most_faults);
    if (!decoded) decoded = convert(bytes, "ISO-8859-1");
    return {decoded ? std::move(decoded->text) : std::string(bytes), false};
}

/// iconv's name for what a file declares; empty if SGF's own signs could not be written in it.
std::string usable_name(std::string_view declared) {
    std::string bare = lower_case(declared);
    std::erase_if(bare, [](char sign) { return sign == '-' || sign == '_' || sign == ' '; });
    const auto* wider = std::ranges::find(supersets, bare, &Name::first);
    const std::string_view name = wider == supersets.end() ? declared : wider->second;
    constexpr std::string_view signs = "(;B[a\\]])\n";
    const auto same = name.empty() ? std::nullopt : convert(signs, name);
    return same && same->text == signs ? std::string(name) : "";
}

/// Western accents stand mostly alone, while each character of an Asian set takes two bytes.
bool looks_western(std::string_view sample) {
    int alone = 0;
    int paired = 0;
    for (std::size_t at = 0; at + 1 < sample.size(); ++at) {
        const auto byte = static_cast<unsigned char>(sample[at]);
        const bool begins_kana = byte == 0x82 || byte == 0x83;
        if (is_high(sample[at])) ++(is_high(sample[at + 1]) || begins_kana ? paired : alone);
    }
    return alone > 3 * paired;
}

/// In a wrong set, a second byte that reads as `]` or `\` upsets the brackets.
int unmatched_brackets(std::string_view text) {
    int open = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '[') ++open;
        if (text[at] == ']') --open;
        if (text[at] == '\\') ++at;
    }
    return std::abs(open);
}

/// Korean text is valid Chinese too, but keeps to the rows that hold its syllables.
bool looks_korean(std::string_view sample) {
    constexpr int enough_syllables = 5;
    int syllables = 0;
    for (std::size_t at = 0; at < sample.size(); ++at) {
        if (!is_high(sample[at])) continue;
        const auto row = static_cast<unsigned char>(sample[at++]);
        if (row > 0xc8) return false;
        if (row >= 0xb0) ++syllables;
    }
    return syllables >= enough_syllables;
}

std::string_view likely_charset(std::string_view bytes) {
    constexpr std::size_t sample_size = 1 << 16;
    const auto first_high = std::ranges::find_if(bytes, is_high) - bytes.begin();
    const auto opening = bytes.rfind('[', first_high);
    auto sample = bytes.substr(opening == std::string_view::npos ? 0 : opening, sample_size);
    if (const auto end = sample.find_last_of("];"); end != std::string_view::npos) {
        sample = sample.substr(0, end + 1);
    }

    std::vector<std::string_view> candidates{"GB2312", "CP932", "BIG5", "GB18030", western};
    if (looks_korean(sample)) candidates.insert(candidates.begin(), "EUC-KR");
    if (looks_western(sample)) candidates.insert(candidates.begin(), western);
    std::string_view best = western;
    std::optional<int> fewest;
    for (const std::string_view charset : candidates) {
        const auto decoded = convert(sample, charset);
        if (!decoded) continue;
        const int unmatched = unmatched_brackets(decoded->text);
        if (fewest && unmatched >= *fewest) continue;
        fewest = unmatched;
        best = charset;
    }
    return best;
}

}  // namespace

bool shows_encoding(std::string_view bytes) {
    return shown_encoding(bytes).has_value();
}

Decoded decode_text(std::string_view bytes) {
    std::optional<Decoded> decoded;
    if (const auto shown = shown_encoding(bytes)) {
        bytes.remove_prefix(shown->first.size());
        decoded = convert(bytes, shown->second, most_faults);
    } else {
        decoded = convert_mostly(bytes, utf8);
    }
    return decoded ? std::move(*decoded) : as_guess(bytes, western);
}

Decoded decode_sgf_text(std::string_view bytes, std::string_view declared) {
    const std::string name = usable_name(declared);
    std::optional<Decoded> decoded = convert(bytes, utf8);
    // Files are often recoded with their CA left as it was. Only a few short Asian names are valid
    // UTF-8 by chance, and those have none of its longer characters.
    const auto begins_long = [](char byte) { return static_cast<unsigned char>(byte) >= 0xe0; };
    const bool is_utf8 = decoded && (name == western || std::ranges::any_of(bytes, begins_long));
    if (!is_utf8 && !name.empty()) {
        if (auto as_declared = convert(bytes, name)) decoded = std::move(as_declared);
    }
    if (!decoded && !name.empty()) decoded = convert_mostly(bytes, name);
    if (!decoded) decoded = convert_mostly(bytes, utf8);
    return decoded ? std::move(*decoded) : as_guess(bytes, likely_charset(bytes));
}

}  // namespace parlour
