#include "desktop/study/transport.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QSlider>

#include "desktop/language/renewal.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {
namespace {

enum class Sign { first, back, play, stop, next, last };

/// About the origin, in pixels.
QPainterPath path_of(Sign sign) {
    const double way = sign == Sign::first || sign == Sign::back ? -1 : 1;
    QPainterPath path;
    switch (sign) {
        case Sign::first:
        case Sign::last:
            path.addPolygon(QList<QPointF>{{-5 * way, -5}, {0, 0}, {-5 * way, 5}});
            path.addPolygon(QList<QPointF>{{5 * way, -5}, {5 * way, 5}});
            break;
        case Sign::back:
        case Sign::next:
            path.addPolygon(QList<QPointF>{{-2.5 * way, -5}, {2.5 * way, 0}, {-2.5 * way, 5}});
            break;
        case Sign::play:
            path.addPolygon(QList<QPointF>{{-3.5, -5}, {5, 0}, {-3.5, 5}, {-3.5, -5}});
            break;
        case Sign::stop: path.addRect(-4, -4, 8, 8);
    }
    return path;
}

}  // namespace

/// The keys do the same, so it never takes the focus.
class Transport::Button : public QPushButton {
public:
    Button(Sign sign, const QString& name, const QString& key) : key_(key) {
        setFocusPolicy(Qt::NoFocus);
        setFixedSize(38, 34);
        setAutoRepeat(sign == Sign::back || sign == Sign::next);
        set(sign, name);
    }

    void set(Sign sign, const QString& name) {
        if (name == accessibleName()) return;
        sign_ = sign;
        setAccessibleName(name);
        setToolTip(renewable([name, key = key_] {
            return translated(
                say("{0} ({1})", renewed(name).toStdString(), renewed(key).toStdString()));
        }));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        const bool solid = sign_ == Sign::play || sign_ == Sign::stop;
        const QColor ink = to_qt(solid ? scene::palette::accent : scene::palette::ink);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (solid) painter.setBrush(ink);
        painter.drawPath(path_of(sign_));
    }

private:
    Sign sign_ = Sign::play;
    QString key_;
};

Transport::Transport(StudyPresenter& study)
    : study_(study),
      play_(new Button(Sign::play, translated(say("Play##start the replay")),
                       translated(say("Space")))),
      slider_(new QSlider(Qt::Horizontal)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](Button* button, auto action) {
        connect(button, &QPushButton::clicked, &study, action);
        row->addWidget(button);
    };
    add(new Button(Sign::first, translated(say("To the start")), translated(say("Home##the key"))),
        [&study] { study.seek(0); });
    add(new Button(Sign::back, translated(say("Back")), "←"), [&study] { study.step(-1); });
    add(play_, [&study] { study.set_playing(!study.playing()); });
    add(new Button(Sign::next, translated(say("Next")), "→"), [&study] { study.step(1); });
    add(new Button(Sign::last, translated(say("To the end")), translated(say("End##the key"))),
        [&study] { study.seek(study.replay().length()); });
    row->addSpacing(8);
    row->addWidget(slider_, 1);

    slider_->setAccessibleName(translated(say("Place in the game")));
    slider_->setPageStep(study.real_time() ? 5 * ticks_per_second : 10);
    connect(slider_, &QSlider::valueChanged, &study, &StudyPresenter::seek);
    connect(&study, &StudyPresenter::changed, this, &Transport::refresh);
}

void Transport::refresh() {
    const bool playing = study_.playing();
    play_->set(playing ? Sign::stop : Sign::play,
               playing ? translated(say("Stop")) : translated(say("Play##start the replay")));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, study_.replay().length());
    slider_->setValue(study_.replay().position());
}

}  // namespace parlour::desktop
