#pragma once

#include <filesystem>

#include <QObject>

#include "formats/collection.h"
#include "scene/preferences.h"

class QMimeData;

namespace parlour::desktop {

/// Takes games into the window and out of it: by file, by clipboard and by dropping.
/// The commands throw Error, and then leave the game on the screen as it was.
class GameExchange : public QObject {
public:
    /// What it needs of the window.
    struct Host {
        /// Empty in the gallery.
        std::function<std::optional<Record>()> record;
        std::function<scene::Preferences()> preferences;
        /// False if the user would rather keep the game that it would replace.
        std::function<bool(Record)> show;
        std::function<void(const Message&)> remark;
    };

    GameExchange(QWidget* window, Host host);

    void open();
    /// Once the window is there to ask in. It shows any problem, and does not throw.
    void open_soon(const std::filesystem::path& file);
    void save();
    void export_game();
    void copy() const;
    void paste();

    /// The game on the screen has just come from this file, so no export may leave less in it.
    void adopt(std::filesystem::path file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A file, or else text.
    struct Offer {
        std::filesystem::path file;
        std::string text;
    };
    [[nodiscard]] static Offer offer_in(const QMimeData* data);

    void take(const Offer& offer);
    void take_soon(Offer offer);
    void tell_result() const;
    [[nodiscard]] bool show_one_of(const Collection& games);
    void write(const Record& record, const std::filesystem::path& file);

    QWidget* window_;
    Host host_;
    std::filesystem::path original_;
};

}  // namespace parlour::desktop
