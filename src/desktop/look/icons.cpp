#include "desktop/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "desktop/look/theme.h"

namespace parlour::desktop {
namespace {

class InkedIcon final : public QIconEngine {
public:
    explicit InkedIcon(QString path) : path_(std::move(path)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new InkedIcon(path_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const QSize pixels = area.size() * painter->device()->devicePixelRatio();
        painter->drawPixmap(area, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        const QColor ink =
            to_qt(disabled ? scene::palette::quiet_ink.faded(0.55) : scene::palette::ink);
        const QString key = path_ + ink.name(QColor::HexArgb) + QString::number(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) return picture;

        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(path_).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), ink);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString path_;
};

class PlainIcon final : public QIconEngine {
public:
    explicit PlainIcon(QPixmap picture) : picture_(std::move(picture)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new PlainIcon(picture_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        painter->drawPixmap(area, picture_);
    }

    QPixmap pixmap(const QSize& /*size*/, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return picture_;
    }

private:
    QPixmap picture_;
};

}  // namespace

QIcon icon_showing(QPixmap picture) {
    return QIcon(new PlainIcon(std::move(picture)));
}

QIcon icon_named(const char* name) {
    return QIcon(new InkedIcon(QString(":/look/icon-%1.svg").arg(name)));
}

}  // namespace parlour::desktop
