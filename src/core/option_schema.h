#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/message.h"
#include "core/options.h"

/// A game's options as data. The new-game dialog, `--set` and saves all work from this.
namespace parlour {

struct NumberOption {
    /// Works a value out from the options declared earlier; empty where they make no difference.
    using Dependence = std::optional<int> (*)(const Options& earlier);

    int min = 0;
    int max = 0;
    int usual = 0;
    int step = 1;
    /// If set, every number here counts hundredths, and users write 6.5 for 650.
    bool decimal = false;
    std::optional<int> except;  ///< A value in the range that means nothing, as a handicap of 1.
    Dependence max_given = nullptr;
    Dependence usual_given = nullptr;  ///< It wins over a preset, but not over the user.
    Dependence fixed_given = nullptr;  ///< It wins over the user too, as a map's own width does.

    [[nodiscard]] int max_for(const Options& earlier) const {
        return given(max_given, earlier).value_or(max);
    }
    [[nodiscard]] int usual_for(const Options& earlier) const {
        return given(usual_given, earlier).value_or(usual);
    }
    [[nodiscard]] static std::optional<int> given(Dependence dependence, const Options& earlier) {
        return dependence ? dependence(earlier) : std::nullopt;
    }

    [[nodiscard]] std::optional<int> parse(std::string_view text) const;
    [[nodiscard]] std::string text(int value) const;
};

struct FlagOption {
    bool usual = false;
};

struct Choice {
    std::string_view word;
    Message label;
};

/// A user's own file as one more choice. The option's value then holds the file's data, not its
/// name, so a save or a new game needs no file; see Options::data().
struct FileChoice {
    Message label;  ///< "Own map"
    /// Turns the file's text into one lower-case word, which it must also read, unchanged.
    /// Throws an Error that names the line at fault.
    std::string (*read)(std::string_view text) = nullptr;
};

/// The first choice is the default.
struct ChoiceOption {
    std::vector<Choice> choices;
    std::optional<FileChoice> file;

    /// Null if `word` is none of the choices.
    [[nodiscard]] const Choice* find(std::string_view word) const;
    /// "hills, flat, mountains or a file".
    [[nodiscard]] Message accepted() const;
};

struct OptionSpec {
    std::string_view name;
    Message label;
    std::variant<NumberOption, FlagOption, ChoiceOption> kind;
};

struct Preset {
    std::string_view name;
    Message label;
    std::string_view settings;  ///< "size=19 five=exact"
};

/// A row of one-click choices in the new-game dialog.
struct QuickRow {
    struct Pick {
        Message label;
        std::string settings;
    };
    Message label;
    std::vector<Pick> picks;
};

/// One-click square boards: each pick sets all of `option_names` to one of `sizes`.
[[nodiscard]] QuickRow quick_sizes(std::initializer_list<int> sizes,
                                   std::initializer_list<const char*> option_names = {"size"});

struct OptionSchema {
    std::vector<OptionSpec> specs;
    std::vector<Preset> presets;  ///< The first is the default.
    std::vector<QuickRow> quick_rows;

    /// Null if there is no such option.
    [[nodiscard]] const OptionSpec* find(std::string_view name) const;

    /// The defaults, then the preset, then `settings`; the last word on an option wins.
    /// Throws an Error that names the option and what it accepts.
    [[nodiscard]] Options resolve(const Settings& settings = {},
                                  std::string_view preset = {}) const;
    /// The same, but a number out of range is moved to the nearest one in range.
    [[nodiscard]] Options resolve_nearest(const Settings& settings) const;
    /// For a form: one change, with every other number kept in range, and those whose usual value
    /// depends on the change following it.
    [[nodiscard]] Options changed(const Options& before, const Settings& changes) const;

private:
    [[nodiscard]] Options resolve_all(const Settings& preset, const Settings& settings,
                                      bool clamp) const;
};

}  // namespace parlour
