#include "games/common/drawing/view_places.h"

#include "games/common/drawing/view_board.h"

namespace parlour::scene {

std::vector<Place> cell_places(Size size, const std::function<std::string(Cell)>& name_of) {
    std::vector<Place> places;
    places.reserve(size.area());
    for (const Cell cell : size) places.push_back({name_of(cell), cell_box(cell)});
    return places;
}

}  // namespace parlour::scene
