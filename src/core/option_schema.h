#pragma once

#include <initializer_list>
#include <string_view>
#include <variant>
#include <vector>

#include "core/message.h"
#include "core/options.h"

/// A game's options as data. The new-game dialog, `--set` and saves all work from this.
namespace parlour {

struct IntegerOption {
    int min = 0;
    int max = 0;
    int usual = 0;
    int step = 1;
    /// Replace `max` and `usual` where those depend on options declared earlier.
    int (*max_given)(const Options&) = nullptr;
    int (*usual_given)(const Options&) = nullptr;

    [[nodiscard]] int max_for(const Options& earlier) const {
        return max_given ? max_given(earlier) : max;
    }
    [[nodiscard]] int usual_for(const Options& earlier) const {
        return usual_given ? usual_given(earlier) : usual;
    }
};

struct FlagOption {
    bool usual = false;
};

struct Choice {
    std::string_view word;
    Message label;
};

/// The first choice is the default.
struct ChoiceOption {
    std::vector<Choice> choices;
};

struct OptionSpec {
    std::string_view name;
    Message label;
    std::variant<IntegerOption, FlagOption, ChoiceOption> kind;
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

    /// The defaults, then the preset, then `settings`; the last word on an option wins.
    /// Throws an Error that names the option and what it accepts.
    [[nodiscard]] Options resolve(const Settings& settings = {},
                                  std::string_view preset = {}) const;
    /// The same, but a number out of range is moved to the nearest one in range.
    [[nodiscard]] Options resolve_nearest(const Settings& settings) const;

private:
    [[nodiscard]] Options resolve_all(const Settings& settings, bool clamp) const;
};

}  // namespace parlour
