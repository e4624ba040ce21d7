#pragma once

#include <QAbstractButton>

#include "games/catalog.h"

namespace parlour::desktop {

/// A game in the gallery, pictured by its own scene.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize card_size{236, 282};

    explicit GameCard(const Game& game);

    [[nodiscard]] const Game& game() const { return game_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const QImage& picture();

    const Game& game_;
    QImage picture_;  // Made when first seen, so that start-up pays only for the visible cards.
    scene::Theme picture_theme_{};
};

}  // namespace parlour::desktop
