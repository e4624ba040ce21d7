#include "desktop/window/ground_menu.h"

#include "desktop/dialogs/prompts.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

GroundMenu::GroundMenu(QWidget* parent) : QMenu(parent) {
    menuAction()->setVisible(false);
}

void GroundMenu::suit(const GameModel* game) {
    if (std::exchange(game_, game) == game) return;
    clear();
    if (game) {
        for (const OptionSpec& spec : game->options.specs) {
            const auto* option = std::get_if<ChoiceOption>(&spec.kind);
            if (option && option->file) add_choices(spec, *option);
        }
    }
    menuAction()->setVisible(!isEmpty());
}

void GroundMenu::add_choices(const OptionSpec& spec, const ChoiceOption& option) {
    setTitle(translated(spec.label));
    const std::string name(spec.name);
    for (const Choice& choice : option.choices) {
        addAction(translated(choice.label), this,
                  [this, name, &choice] { emit chosen({name, std::string(choice.word)}); });
    }
    addAction(translated(say("{0}…", option.file->label)), this, [this, name, &option] {
        try {
            if (const auto value = ask_option_file(parentWidget(), *option.file)) {
                emit chosen({name, *value});
            }
        } catch (const Error& error) {
            emit failed(error.message());
        }
    });
}

}  // namespace parlour::desktop
