#pragma once

#include <list>
#include <string>
#include <vector>

namespace parlour {

/// Plain data, as JSON holds it. A Form walks it.
struct Data {
    enum class Kind { nothing, flag, whole, real, text, list, record };

    Kind kind = Kind::nothing;
    double number = 0;  ///< A flag is 0 or 1.
    std::string text;
    std::vector<Data> items;
    std::list<Data> fields;  ///< A list, so that adding one moves no other.
    std::string name;        ///< If it is one of a record's fields.
};

}  // namespace parlour
