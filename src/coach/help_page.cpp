#include "coach/help_page.h"

namespace parlour::coach {
namespace {

constexpr std::string_view opening = "\n```picture\n";
constexpr std::string_view closing = "\n```\n";

HelpPicture read_picture(std::string_view block) {
    HelpPicture picture;
    read_entries(block, [&picture](const Entry& entry) {
        if (entry.key != "caption") return picture.diagram.take(entry);
        picture.caption = entry.value;
        return true;
    });
    if (picture.caption.empty()) throw Error(say("a picture needs a caption"));
    return picture;
}

}  // namespace

std::vector<HelpPart> read_help(std::string_view markdown) {
    std::vector<HelpPart> parts;
    for (auto start = markdown.find(opening); start != std::string_view::npos;
         start = markdown.find(opening)) {
        parts.emplace_back(markdown.substr(0, start));
        markdown.remove_prefix(start + opening.size());
        const auto end = markdown.find(closing);
        if (end == std::string_view::npos) throw Error(say("a picture's block is never closed"));
        parts.emplace_back(read_picture(markdown.substr(0, end)));
        markdown.remove_prefix(end + closing.size());
    }
    parts.emplace_back(markdown);
    return parts;
}

std::string without_pictures(std::string_view markdown) {
    std::string text;
    for (const HelpPart& part : read_help(markdown)) {
        if (const auto* prose = std::get_if<std::string_view>(&part)) text += *prose;
    }
    return text;
}

}  // namespace parlour::coach
