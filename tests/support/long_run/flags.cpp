#include "support/long_run/flags.h"

#include <stdexcept>

#include "core/text.h"

namespace parlour::test {

Flags::Flags(int argc, char** argv, std::map<std::string, std::string> usual)
    : values_(std::move(usual)) {
    std::string usage = "the flags, with their defaults, are";
    for (const auto& [name, value] : values_) usage.append(" ").append(name).append(" ") += value;
    for (int at = 1; at < argc; at += 2) {
        if (!values_.contains(argv[at]) || at + 1 == argc) throw std::invalid_argument(usage);
        values_[argv[at]] = argv[at + 1];
    }
}

int Flags::number(const std::string& name) const {
    const int value = parse_integer(word(name)).value_or(-1);
    if (value < 0) throw std::invalid_argument(name + " needs a whole number from 0 up");
    return value;
}

}  // namespace parlour::test
