#include "desktop/editor/editor_board.h"

#include <algorithm>
#include <map>

#include <QMouseEvent>

#include "scene/targeting.h"

namespace parlour::desktop {
namespace {

scene::Item hover_mark(scene::Rect box) {
    const double side = std::min(box.width, box.height);
    return {box, scene::Box{scene::palette::gold.faded(0.1), 0.2 * side, scene::palette::gold,
                            0.05 * side}};
}

}  // namespace

Message name_of(const EditKit::Brush& brush, const scene::Scene& scene) {
    if (!brush.seat) return brush.name;
    const Message& role = scene.seats.at(*brush.seat).role;
    const bool shared = std::ranges::count(scene.seats, role, &scene::SeatCard::role) > 1;
    return shared ? say("{0} {1}", role, *brush.seat + 1) : role;
}

EditorBoard::EditorBoard(Listener listener) : listener_(std::move(listener)) {
    connect(this, &BoardWidget::pressed, this, [this](const scene::Intent& intent) {
        listener_(intent.kind == scene::Intent::Kind::play ? Touch::paint : Touch::erase,
                  intent.text);
    });
}

void EditorBoard::present(scene::Scene scene, const std::vector<scene::Place>& places,
                          const EditKit& kit, bool glides) {
    std::map<char, Message> piece_names;
    for (const EditKit::Brush& brush : kit.brushes)
        piece_names[brush.piece] = name_of(brush, scene);
    std::map<std::string_view, char> pieces;
    for (const auto& [name, piece] : kit.places) pieces[name] = piece;

    scene.keys.clear();
    scene.drag_area.reset();
    scene.targets.clear();
    for (const auto& [name, box] : places) {
        scene.targets.push_back({.box = box,
                                 .label = say("{0}, {1}", name, piece_names[pieces[name]]),
                                 .primary = scene::play(name),
                                 .secondary = scene::draft(name),
                                 .preview = {hover_mark(box)}});
    }
    timeline().skip();
    timeline().play({.scene = std::move(scene), .glides = glides});
}

std::string EditorBoard::place_at(QPointF point) {
    const scene::Target* target = target_at(timeline().scene(), viewport().from_logical(point));
    return target ? target->primary.text : "";
}

// A stroke begins as the button goes down, so the base class hears only of the one that pans.
void EditorBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) return BoardWidget::mousePressEvent(event);
    touched_.clear();
    next_touch_ = event->button() == Qt::RightButton ? Touch::erase : Touch::paint;
    mouseMoveEvent(event);
}

void EditorBoard::mouseMoveEvent(QMouseEvent* event) {
    BoardWidget::mouseMoveEvent(event);
    if (!(event->buttons() & (Qt::LeftButton | Qt::RightButton))) next_touch_.reset();
    const std::string place = place_at(event->position());
    if (!next_touch_ || place.empty() || std::exchange(touched_, place) == place) return;
    listener_(*std::exchange(next_touch_, Touch::carry_on), place);
}

}  // namespace parlour::desktop
