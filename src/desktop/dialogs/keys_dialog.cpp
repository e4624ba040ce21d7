#include "desktop/dialogs/keys_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/input/game_keys.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

using scene::Key;

/// These work the window, or do nothing alone.
bool is_reserved(const QKeyEvent& event) {
    constexpr std::array reserved{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Control,
                                  Qt::Key_Alt,  Qt::Key_AltGr,   Qt::Key_Shift,
                                  Qt::Key_Meta, Qt::Key_CapsLock};
    return std::ranges::find(reserved, event.key()) != reserved.end();
}

class KeysDialog : public QDialog {
public:
    KeysDialog(QWidget* parent, KeyChoices choices)
        : QDialog(parent), choices_(std::move(choices)) {
        setWindowTitle(translated(say("Keys")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                             QDialogButtonBox::RestoreDefaults);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
                [this] {
                    choices_.clear();
                    await(std::nullopt);
                });

        QVBoxLayout* column = make_column(*this);
        column->addWidget(make_label("heading", translated(say("Keys for the arcade games"))));
        column->addWidget(make_paragraph(
            "quiet",
            translated(
                say("Choose a button, then press the new key. Alone, you can use either set."))));
        column->addLayout(make_grid());
        column->addWidget(buttons);
        await(std::nullopt);
    }

    [[nodiscard]] const KeyChoices& choices() const { return choices_; }

protected:
    /// Sees each key before a button can take it for a click or a move of the focus.
    bool eventFilter(QObject* /*button*/, QEvent* event) override {
        if (!awaited_) return false;
        if (event->type() == QEvent::FocusOut) await(std::nullopt);
        if (event->type() != QEvent::KeyPress) return false;
        const auto& pressed = *static_cast<QKeyEvent*>(event);
        if (is_reserved(pressed)) return false;
        if (pressed.isAutoRepeat()) return true;
        if (pressed.key() != Qt::Key_Escape) rebind(choices_, *awaited_, pressed);
        await(std::nullopt);
        return true;
    }

private:
    QLayout* make_grid() {
        const std::array sets{say("First player"), say("Second player")};
        const std::array deeds{say("Up"), say("Right"), say("Down"), say("Left"), say("Bomb")};
        auto* grid = new QGridLayout;
        for (int set = 0; set < 2; ++set)
            grid->addWidget(make_label("strong", translated(sets[set])), 0, set + 1);
        for (int row = 0; row < std::ssize(deeds); ++row) {
            grid->addWidget(make_label("plain", translated(deeds[row])), row + 1, 0);
        }
        for (int index = 0; index < std::ssize(rebindable_keys); ++index) {
            const Key key = rebindable_keys[index].key;
            const int set = index / 4 % 2;
            const int row = key == Key::space ? 4 : index % 4;
            QPushButton* button = buttons_[key] = make_button("plain", {});
            button->setAccessibleDescription(translated(say("{0}: {1}", sets[set], deeds[row])));
            button->setMinimumWidth(screen_is_narrow() ? 120 : 150);
            button->installEventFilter(this);
            connect(button, &QPushButton::clicked, this, [this, key] { await(key); });
            grid->addWidget(button, row + 1, set + 1, 1, key == Key::space ? 2 : 1);
        }
        return grid;
    }

    void await(std::optional<Key> awaited) {
        if (awaited) buttons_[*awaited]->setFocus();
        awaited_ = awaited;
        for (const auto& [key, button] : buttons_) {
            QString name = QString::fromStdString(chosen_for(key, choices_).name);
            button->setText(key == awaited ? translated(say("Press a key…"))
                                           : name.replace("&", "&&"));
        }
    }

    KeyChoices choices_;
    std::map<Key, QPushButton*> buttons_;
    std::optional<Key> awaited_;
};

}  // namespace

std::optional<KeyChoices> ask_for_keys(QWidget* parent, const KeyChoices& choices) {
    KeysDialog dialog(parent, choices);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

}  // namespace parlour::desktop
