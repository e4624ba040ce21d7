#pragma once

#include <QPointer>

#include "desktop/play/presenter.h"

namespace parlour::desktop {

class GameScreen;

/// Announces the course of the game on a screen: moves, scores, turns, prompts and the result.
class Narrator : public QObject {
public:
    explicit Narrator(GameScreen& screen);

private:
    void follow();
    void tell_of_moves();
    void tell_of_standing();
    /// Unless it is empty, or the same as `told`.
    void tell_news(QString& told, const QString& text);

    GameScreen& screen_;
    QPointer<Presenter> game_;
    std::vector<ListedMove> moves_;
    QString scores_;
    QString status_;
    QString prompt_;
};

}  // namespace parlour::desktop
