#pragma once

#include <memory>

#include "scene/sound.h"
#include "table/setup.h"

class QWidget;

namespace parlour {
class UserData;
}

namespace parlour::desktop {

class Page;

/// What a feature may ask of the main window.
class Stage {
public:
    virtual ~Stage() = default;

    /// The parent for dialogs.
    [[nodiscard]] virtual QWidget& widget() = 0;
    [[nodiscard]] virtual UserData& user_data() = 0;

    /// The game on the screen, or the one that is chosen in the gallery.
    [[nodiscard]] virtual const GameModel& current_game() const = 0;
    /// For another game like it.
    [[nodiscard]] virtual Setup current_setup() = 0;
    /// Empty unless a game is on the screen.
    [[nodiscard]] virtual std::optional<Record> current_record() const = 0;

    /// Closes every page, and plays on from the record's current node. False if the user would
    /// rather keep the unfinished game that it would replace.
    virtual bool play(Record record) = 0;
    /// The game under it is paused meanwhile.
    virtual void open_page(std::unique_ptr<Page> page) = 0;

    virtual void play_sound(scene::Sound sound) = 0;
    /// These two pass through the status line.
    virtual void remark(const Message& news) = 0;
    virtual void warn(const Message& problem) = 0;
};

}  // namespace parlour::desktop
