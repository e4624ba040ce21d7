#include "support/random_play.h"

#include <algorithm>

namespace parlour::test {
namespace {

struct RandomValue {
    Random& random;
    int anywhere;

    std::string operator()(const NumberOption& option) const {
        if (anywhere > 0 && random.percent(anywhere)) {
            return option.text(random.between(option.min, option.max));
        }
        if (random.percent(20)) return option.text(option.min);
        if (random.percent(10)) return option.text(option.max);
        return option.text(random.between(option.min, std::max(option.min, option.usual) + 3));
    }
    std::string operator()(const FlagOption& /*option*/) const {
        return random.percent(50) ? "true" : "false";
    }
    std::string operator()(const ChoiceOption& option) const {
        return std::string(random.pick(option.choices).word);
    }
};

}  // namespace

Options random_options(const OptionSchema& schema, Random& random, int anywhere) {
    Settings settings;
    for (const OptionSpec& spec : schema.specs) {
        settings.push_back(
            {std::string(spec.name), std::visit(RandomValue{random, anywhere}, spec.kind)});
    }
    return schema.resolve_nearest(settings);
}

Step random_step(const History& history, Random& random) {
    const Seat seat = random.pick(history.now().to_move().list());
    if (history.record().game->pace == Pace::real_time && random.percent(85)) {
        return {.seat = history.now().to_move().first(), .text = std::string(tick_action)};
    }
    return {.seat = seat, .text = history.now().state().random_action(seat, random)};
}

}  // namespace parlour::test
