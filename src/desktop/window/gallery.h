#pragma once

#include <QScrollArea>

#include "games/catalog.h"

class QGridLayout;

namespace parlour::desktop {

class GameCard;

/// A card for every game in the catalog, in as many columns as fit.
class Gallery : public QScrollArea {
    Q_OBJECT

public:
    Gallery();

    /// The game whose card has, or last had, the focus.
    [[nodiscard]] const Game& current_game() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const parlour::Game& game);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool handle_key(int key);

    std::vector<GameCard*> cards_;
    QGridLayout* grid_;
    int columns_ = 0;
    int current_ = 0;
};

}  // namespace parlour::desktop
