#pragma once

#include "desktop/window/page.h"
#include "desktop/window/stage.h"
#include "store/history/statistics.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace parlour::desktop {

class GameList;
class StatisticsView;

/// The statistics and the list of finished games, for one game or for all.
class HistoryPage : public Page {
public:
    explicit HistoryPage(Stage& stage);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] const GameModel* game() const override;

private:
    [[nodiscard]] QLayout* make_header();
    [[nodiscard]] QWidget* make_empty_state();
    /// Empty for all games.
    [[nodiscard]] std::string chosen_game() const;
    void choose_game(const std::string& game);
    void read_statistics();
    void show_tab();
    void play(std::optional<int> level);

    Stage& stage_;
    QComboBox* chooser_;
    QPushButton* statistics_tab_;
    QPushButton* list_tab_;
    QStackedWidget* body_;
    StatisticsView* statistics_;
    GameList* list_;
    QLabel* empty_title_;
    QLabel* empty_text_;
    QPushButton* empty_button_;
    int kept_ = 0;
    std::optional<std::string> listed_;  // The list is read only once it is looked at.
};

}  // namespace parlour::desktop
