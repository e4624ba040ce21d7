#include "coach/puzzle/recipe.h"

#include "coach/entries.h"

namespace parlour::coach {
namespace {

bool take(Recipe& recipe, const Entry& entry) {
    if (entry.key == "settings") {
        recipe.settings = entry.value;
    } else if (entry.key == "level") {
        recipe.level = entry.number();
    } else if (entry.key == "random-opening") {
        recipe.random_opening = entry.number();
    } else if (entry.key == "longest-game") {
        recipe.longest_game = entry.number();
    } else if (entry.key == "goal") {
        recipe.goal.kind = parse_goal(entry.value);
    } else if (entry.key == "turns") {
        recipe.goal.turns = entry.number();
    } else if (entry.key == "fewest-left") {
        recipe.fewest_left = entry.number();
    } else if (entry.key == "most-left") {
        recipe.most_left = entry.number();
    } else if (entry.key == "task") {
        recipe.task = entry.sentence();
    } else {
        return false;
    }
    return true;
}

}  // namespace

Recipe read_recipe(std::string_view text) {
    Recipe recipe;
    read_entries(text, [&recipe](const Entry& entry) { return take(recipe, entry); });
    return recipe;
}

}  // namespace parlour::coach
