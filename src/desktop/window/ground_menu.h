#pragma once

#include <QMenu>

#include "table/game_model.h"

namespace parlour::desktop {

/// Starts a new game on another map or terrain. It is there only in a game with an option that
/// takes a file.
class GroundMenu : public QMenu {
    Q_OBJECT

public:
    explicit GroundMenu(QWidget* parent);

    /// `game` is null in the gallery.
    void suit(const GameModel* game);

signals:
    void chosen(const parlour::Setting& setting);
    void failed(const parlour::Message& problem);

private:
    void add_choices(const OptionSpec& spec, const ChoiceOption& option);

    const GameModel* game_ = nullptr;
};

}  // namespace parlour::desktop
