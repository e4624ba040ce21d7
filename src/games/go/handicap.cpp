#include "games/go/handicap.h"

namespace parlour::go {

int most_handicap(int side) {
    if (side < 7) return 0;
    return side == 7 || side % 2 == 0 ? 4 : 9;
}

std::vector<Cell> handicap_points(int side, int count) {
    const int near = side < 13 ? 2 : 3;
    const int far = side - 1 - near;
    const int middle = side / 2;
    std::vector<Cell> points{{near, far},    {far, near},   {near, near},  {far, far},
                             {near, middle}, {far, middle}, {middle, far}, {middle, near}};
    points.resize(count);
    if (count > 4 && count % 2 == 1) points.back() = {middle, middle};
    return points;
}

}  // namespace parlour::go
