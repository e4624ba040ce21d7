#include "formats/sight_json.h"

#include <nlohmann/json.hpp>

#include "core/data.h"
#include "core/form.h"

namespace parlour {
namespace {

using Json = nlohmann::json;
using Kind = Data::Kind;

Json json_of(const Data& data) {
    switch (data.kind) {
        case Kind::nothing: return nullptr;
        case Kind::flag: return data.number != 0;
        case Kind::whole: return static_cast<std::int64_t>(data.number);
        case Kind::real: return data.number;
        case Kind::text: return data.text;
        case Kind::list:
        case Kind::record: break;
    }
    Json value = data.kind == Kind::list ? Json::array() : Json::object();
    for (const Data& item : data.items) value.push_back(json_of(item));
    for (const Data& field : data.fields) value[field.name] = json_of(field);
    return value;
}

Data data_of(const Json& value) {
    if (value.is_boolean()) return {Kind::flag, value.get<bool>() ? 1.0 : 0.0};
    if (value.is_number()) return {Kind::real, value.get<double>()};
    if (value.is_string()) return {.kind = Kind::text, .text = value.get<std::string>()};
    Data data;
    if (value.is_array()) {
        data.kind = Kind::list;
        for (const Json& item : value) data.items.push_back(data_of(item));
    } else if (value.is_object()) {
        data.kind = Kind::record;
        for (const auto& [name, field] : value.get_ref<const Json::object_t&>()) {
            data.fields.emplace_back(data_of(field)).name = name;
        }
    }
    return data;
}

}  // namespace

Json write_sight(const State& any_state_of_that_game, const Observation& seen) {
    Data data;
    any_state_of_that_game.write_sight(seen, Form::for_writing(data));
    return json_of(data);
}

std::shared_ptr<const AnySight> read_sight(const State& any_state_of_that_game, const Json& sight,
                                           SeatSet to_move) {
    const Data data = data_of(sight);
    return any_state_of_that_game.read_sight(Form::for_reading(data, "sight"), to_move);
}

}  // namespace parlour
