#pragma once

#include <QAbstractButton>

#include "games/catalog.h"

namespace parlour::desktop {

/// A game in the gallery, pictured by its own scene. It costs next to nothing until it is painted.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    [[nodiscard]] static int height_for(int width);

    GameCard(const Game& game, QWidget* parent);

    [[nodiscard]] const Game& game() const { return game_; }

    /// Until this, its picture's place is left blank.
    void allow_picture();
    [[nodiscard]] bool picture_allowed() const { return picture_allowed_; }
    [[nodiscard]] bool has_picture() const { return !picture_.isNull(); }
    /// Frees the picture, until it is allowed again.
    void drop_picture();

    void set_unfinished(bool unfinished);
    [[nodiscard]] bool unfinished() const { return unfinished_; }
    /// Lights it as the focus would, while the focus is in the search field.
    void set_lit(bool lit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] const QImage& picture(QSize size);
    void paint_words(QPainter& painter, QRect area) const;
    void paint_offer(QPainter& painter, const QRect& picture_area) const;

    const Game& game_;
    QImage picture_;
    bool picture_allowed_ = false;
    bool unfinished_ = false;
    bool lit_ = false;
};

}  // namespace parlour::desktop
