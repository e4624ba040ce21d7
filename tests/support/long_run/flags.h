#pragma once

#include <map>
#include <string>

namespace parlour::test {

/// A command line of `--name value` pairs.
class Flags {
public:
    /// `usual` has every name, with its default. Throws, and lists them, at any other name.
    Flags(int argc, char** argv, std::map<std::string, std::string> usual);

    [[nodiscard]] const std::string& word(const std::string& name) const {
        return values_.at(name);
    }
    /// Throws unless it is a whole number from 0 up.
    [[nodiscard]] int number(const std::string& name) const;

private:
    std::map<std::string, std::string> values_;
};

}  // namespace parlour::test
