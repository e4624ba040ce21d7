#include "scene/svg.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/text.h"

namespace parlour::scene {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != nowhere; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// XML allows neither control characters nor U+FFFE and U+FFFF.
std::string xml_text(std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\xef\xbf\xbe", "?"}, {"\xef\xbf\xbf", "?"}};
    std::string safe = printable(text, static_cast<int>(text.size()));
    for (const auto& [sign, entity] : signs) safe = replaced(std::move(safe), sign, entity);
    return safe;
}

std::string number(double value) {
    return hundredths_text(static_cast<int>(std::lround(value * 100)));
}

std::string rect_attributes(Rect area) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", number(area.x), number(area.y),
                       number(area.width), number(area.height));
}

/// A sprite's file, taken apart.
struct Art {
    Rect view_box;
    std::string attributes;  // Those of the root that its content inherits.
    std::string_view content;
};

/// Cuts `name="value"` out of a tag, and gives the value.
std::string cut_attribute(std::string& tag, const std::string& name) {
    const auto start = tag.find(' ' + name + "=\"");
    if (start == nowhere) return "";
    const auto first = tag.find('"', start) + 1;
    std::string value = tag.substr(first, tag.find('"', first) - first);
    tag.erase(start, first + value.size() + 1 - start);
    return value;
}

Art take_apart(std::string_view file) {
    constexpr std::string_view opening = "<svg";
    const auto start = file.find(opening) + opening.size();
    const auto end = file.find('>', start);
    Art art{.attributes = std::string(file.substr(start, end - start)),
            .content = file.substr(end + 1, file.rfind("</svg>") - end - 1)};
    cut_attribute(art.attributes, "xmlns");
    const std::string box = cut_attribute(art.attributes, "viewBox");
    const auto part = [numbers = words(box)](int index) {
        return parse_hundredths(numbers.at(index)).value() / 100.0;
    };
    art.view_box = {part(0), part(1), part(2), part(3)};
    return art;
}

/// Works in pixels, since renderers set very small fonts badly, however they are scaled.
class Writer {
public:
    Writer(const Scene& scene, const SvgStyle& style)
        : style_(style), bounds_(scene.bounds), scale_(picture_scale(scene)) {}

    [[nodiscard]] std::string document(const Scene& scene);

private:
    struct Definition {
        std::string id;
        Rect view_box;
    };

    [[nodiscard]] std::string drawn(const Items& items);
    [[nodiscard]] std::string drawn(const Box& box, Rect area) const;
    [[nodiscard]] std::string drawn(const Path& path, Rect area) const;
    [[nodiscard]] std::string drawn(const Label& label, Rect area) const;
    [[nodiscard]] std::string drawn(const Sprite& sprite, Rect area);
    const Definition& define(const Sprite& sprite);

    [[nodiscard]] Point pixels(Point point) const {
        return (point - Point{bounds_.x, bounds_.y}) * scale_;
    }
    [[nodiscard]] Rect pixels(Rect box) const;
    [[nodiscard]] std::string code(Colour colour) const {
        return fmt::format("#{:06x}", colour.in(style_.theme));
    }
    [[nodiscard]] std::string paint(const char* part, Colour colour) const;

    const SvgStyle& style_;
    Rect bounds_;
    double scale_;
    std::map<std::pair<std::string_view, std::string>, Definition> sprites_;
    std::string definitions_;
};

/// Whole pixels about the same centre, so that no seam shows between cells that touch.
Rect Writer::pixels(Rect box) const {
    const Point corner = pixels(Point{box.x, box.y});
    const Point centre = pixels(box.centre());
    const Point whole{std::round(corner.x), std::round(corner.y)};
    return {whole.x, whole.y, std::round(2 * (centre.x - whole.x)),
            std::round(2 * (centre.y - whole.y))};
}

std::string Writer::paint(const char* part, Colour colour) const {
    if (!colour.visible()) return fmt::format(R"({}="none")", part);
    std::string text = fmt::format(R"({}="{}")", part, code(colour));
    if (colour.alpha < 1) text += fmt::format(R"( {}-opacity="{:.3f}")", part, colour.alpha);
    return text;
}

std::string Writer::drawn(const Box& box, Rect area) const {
    const auto rect = [](Rect edges, double radius, const std::string& paints) {
        if (edges.width <= 0 || edges.height <= 0) return std::string();
        const std::string corner = radius > 0 ? fmt::format(R"( rx="{}")", number(radius)) : "";
        return fmt::format("<rect {}{} {}/>", rect_attributes(edges), corner, paints);
    };
    const double radius = std::min({box.radius * scale_, area.width / 2, area.height / 2});
    std::string text = box.fill.visible() ? rect(area, radius, paint("fill", box.fill)) : "";
    if (box.stroke.visible() && box.stroke_width > 0) {
        const double width = std::max(1.0, box.stroke_width * scale_);
        text += rect(area.inset(width / 2), radius - width / 2,
                     fmt::format(R"(fill="none" {} stroke-width="{}")", paint("stroke", box.stroke),
                                 number(width)));
    }
    return text;
}

std::string Writer::drawn(const Path& path, Rect /*area*/) const {
    const double width = std::max(1.0, std::round(path.stroke_width * scale_));
    // A straight line is sharp when both its edges fall between pixels.
    const auto placed = [&](double exact) {
        return number(path.points.size() == 2 ? std::round(exact - width / 2) + width / 2 : exact);
    };
    std::vector<std::string> points;
    points.reserve(path.points.size());
    for (const Point point : path.points) {
        points.push_back(placed(pixels(point).x) + ',' + placed(pixels(point).y));
    }
    return fmt::format(
        R"(<{} points="{}" {} {} stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"/>)",
        path.fill.visible() ? "polygon" : "polyline", join(points, " "), paint("fill", path.fill),
        paint("stroke", path.stroke), number(width));
}

std::string Writer::drawn(const Label& label, Rect area) const {
    // Shares of the font's size. The reader's font is unknown, so these suit common ones.
    constexpr double letter_width = 0.62;
    constexpr double capital_height = 0.72;
    constexpr std::array<const char*, 3> anchors{"start", "middle", "end"};
    const std::string text = render(label.text, style_.translator);
    const auto letters =
        std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
    if (letters == 0) return "";
    const double size = std::min(label.font_size * scale_,
                                 area.width / (letter_width * static_cast<double>(letters)));
    const int align = static_cast<int>(label.align);
    return fmt::format(
        R"(<text x="{}" y="{}" font-size="{}" font-weight="{}" text-anchor="{}" {}>{}</text>)",
        number(area.x + area.width * align / 2),
        number(area.centre().y + capital_height * size / 2), number(size), label.bold ? 700 : 500,
        anchors[align], paint("fill", label.colour), xml_text(text));
}

const Writer::Definition& Writer::define(const Sprite& sprite) {
    const auto [entry, is_new] = sprites_.try_emplace({sprite.art, code(sprite.tint)});
    if (!is_new) return entry->second;
    const Art art = take_apart(style_.art(sprite.art));
    const std::string id = fmt::format("s{}", sprites_.size());
    // Sprites name their gradients alike, so each copy's names get a prefix.
    std::string content = replaced(std::string(art.content), "currentColor", code(sprite.tint));
    content =
        replaced(replaced(content, " id=\"", " id=\"" + id + '-'), "url(#", "url(#" + id + '-');
    definitions_ += fmt::format(
        "<clipPath id=\"edge-{0}\"><rect {1}/></clipPath>\n"
        "<g id=\"{0}\" clip-path=\"url(#edge-{0})\"{2}>{3}</g>\n",
        id, rect_attributes(art.view_box), art.attributes, content);
    return entry->second = {id, art.view_box};
}

std::string Writer::drawn(const Sprite& sprite, Rect area) {
    if (area.width <= 0 || area.height <= 0) return "";
    const auto& [id, box] = define(sprite);
    const Point stretch{area.width / box.width, area.height / box.height};
    return fmt::format(
        R"svg(<use xlink:href="#{}" transform="matrix({:.5g} 0 0 {:.5g} {} {})"/>)svg", id,
        stretch.x, stretch.y, number(area.x - box.x * stretch.x),
        number(area.y - box.y * stretch.y));
}

std::string Writer::drawn(const Items& items) {
    std::string text;
    for (const Item& item : items) {
        if (item.opacity <= 0) continue;
        const Rect area = pixels(item.box);
        const std::string shape =
            std::visit([&](const auto& look) { return drawn(look, area); }, item.look);
        std::string group;
        if (item.opacity < 1) group += fmt::format(R"( opacity="{:.3f}")", item.opacity);
        if (item.rotation != 0) {
            group += fmt::format(R"svg( transform="rotate({} {} {})")svg", number(item.rotation),
                                 number(area.centre().x), number(area.centre().y));
        }
        text += group.empty() ? shape + '\n' : fmt::format("<g{}>{}</g>\n", group, shape);
    }
    return text;
}

std::string Writer::document(const Scene& scene) {
    const Rect page = pixels(bounds_);
    std::string body = drawn(Box{palette::window}, page) + '\n' + drawn(scene.backdrop);
    const std::string items = drawn(scene.items);
    if (scene.window) {
        definitions_ += fmt::format("<clipPath id=\"window\"><rect {}/></clipPath>\n",
                                    rect_attributes(pixels(*scene.window)));
    }
    body += scene.window ? "<g clip-path=\"url(#window)\">\n" + items + "</g>\n" : items;
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" font-family=\"Inter, sans-serif\">\n"
        "<title>{2}</title>\n<defs>\n{3}</defs>\n{4}</svg>\n",
        number(page.width), number(page.height), xml_text(style_.title), definitions_, body);
}

}  // namespace

double picture_scale(const Scene& scene) {
    constexpr double least_side = 800;
    const double side = std::max(scene.bounds.width, scene.bounds.height);
    return std::ceil(std::max(scene.natural_scale, least_side / side));
}

std::string to_svg(const Scene& scene, const SvgStyle& style) {
    return Writer(scene, style).document(scene);
}

}  // namespace parlour::scene
