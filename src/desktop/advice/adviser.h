#pragma once

#include <QObject>

#include "desktop/window/stage.h"

class QAction;
class QMenu;

namespace parlour::desktop {

class GameScreen;

/// Hints and overlays for the game that is being played.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// It answers `hint`, and adds the overlays to `menu`.
    Adviser(Stage& stage, GameScreen& screen, QAction& hint, QMenu& menu);
};

}  // namespace parlour::desktop
