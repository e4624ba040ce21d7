#include "games/go/engine/features.h"

#include <stdexcept>

#include "games/assets.h"

namespace parlour::go {

Weights learnt_weights() {
    static const std::string_view bytes = find_asset("go/weights.bin");
    if (bytes.size() != features::count) throw std::logic_error("go/weights.bin is out of date");
    return {reinterpret_cast<const std::int8_t*>(bytes.data()), bytes.size()};
}

}  // namespace parlour::go
