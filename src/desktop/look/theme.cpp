#include "desktop/look/theme.h"

#include <optional>

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

#include "desktop/look/appearance.h"
#include "scene/high_contrast.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

// One for the application, like the palette that follows from it.
std::optional<Appearance> applied;

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // With this, the menus after a separator stand at the right edge of the bar.
        if (hint == SH_DrawMenuBarSeparator) return 1;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Fusion caches a submenu's arrow under a new key at each paint, and Qt 6.4 frees no key.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorArrowRight) {
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        const QRectF area = option->rect;
        const double half = std::min({area.width(), area.height(), 8.0}) / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option->palette.windowText());
        painter->translate(area.center());
        painter->drawPolygon(QPolygonF{{-half / 2, -half}, {half / 2, 0}, {-half / 2, half}});
        painter->restore();
    }
};

QPalette widget_palette() {
    QPalette colours(to_qt(palette::raised), to_qt(palette::window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, to_qt(palette::ink));
        colours.setColor(QPalette::Disabled, role, to_qt(palette::quiet_ink.faded(0.6)));
    }
    colours.setColor(QPalette::Base, to_qt(palette::card));
    colours.setColor(QPalette::AlternateBase, to_qt(palette::window));
    colours.setColor(QPalette::ToolTipBase, to_qt(palette::card));
    colours.setColor(QPalette::PlaceholderText, to_qt(palette::quiet_ink));
    colours.setColor(QPalette::Highlight, to_qt(palette::accent));
    colours.setColor(QPalette::HighlightedText, to_qt(palette::on_accent));
    colours.setColor(QPalette::Link, to_qt(palette::accent));
    return colours;
}

QString built_in_sheet(const char* path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) qFatal("the style sheet is not built in");
    return file.readAll();
}

QString style_sheet() {
    QString sheet = built_in_sheet(":/look/widgets.qss");
    if (current_appearance().high_contrast) sheet += built_in_sheet(":/look/contrast.qss");
    // A name comes before any shorter one that it starts with.
    const std::initializer_list<std::pair<const char*, scene::Colour>> roles{
        {"$window", palette::window},
        {"$card", palette::card},
        {"$raised", palette::raised},
        {"$outline", palette::outline},
        {"$ink", palette::ink},
        {"$quiet_ink", palette::quiet_ink},
        {"$disabled_ink", palette::quiet_ink.faded(0.55)},
        {"$accent_wash", palette::accent_wash},
        {"$accent", palette::accent},
        {"$on_accent", palette::on_accent},
        {"$danger_wash", palette::danger_wash},
        {"$danger", palette::danger}};
    for (const auto& [name, colour] : roles)
        sheet.replace(name, to_qt(colour).name(QColor::HexArgb));
    return sheet;
}

void set_up_style() {
    QApplication::setStyle(new Style);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
    QApplication::setFont(font);
}

}  // namespace

void apply_appearance(const Appearance& appearance) {
    const auto before = std::exchange(applied, appearance);
    if (!before) {
        set_up_style();
    } else if (before->theme == appearance.theme &&
               before->high_contrast == appearance.high_contrast) {
        return;
    }
    QApplication::setPalette(widget_palette());
    qApp->setStyleSheet(style_sheet());
}

Appearance current_appearance() {
    return applied.value_or(Appearance{});
}

scene::Theme current_theme() {
    return current_appearance().theme;
}

QColor to_qt(scene::Colour colour) {
    if (current_appearance().high_contrast) colour = scene::in_high_contrast(colour);
    QColor result = QColor::fromRgb(colour.in(current_theme()));
    result.setAlphaF(static_cast<float>(std::clamp(colour.alpha, 0.0, 1.0)));
    return result;
}

}  // namespace parlour::desktop
