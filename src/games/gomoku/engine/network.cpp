#include "games/gomoku/engine/network.h"

#include <bit>
#include <stdexcept>

#include "games/assets.h"

namespace parlour::gomoku {

const Network& built_in_network() {
    static_assert(std::endian::native == std::endian::little);
    static const std::string_view bytes = find_asset("gomoku/weights.bin");
    if (bytes.size() != sizeof(Network)) throw std::logic_error("gomoku's weights do not fit");
    return *reinterpret_cast<const Network*>(bytes.data());
}

}  // namespace parlour::gomoku
