#include <algorithm>
#include <cmath>
#include <sstream>

#include <QImage>

#include "desktop/board/item_painter.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "games/filler/view_style.h"
#include "games/minesweeper/view_colours.h"
#include "support/every_game.h"
#include "support/files.h"

// The method is in docs/look.md.
namespace parlour::test {
namespace {

using namespace scene;

constexpr int piece_pixels = 24;
constexpr double plain_difference = 20;
constexpr double least_share = 0.08;

using Triple = std::array<double, 3>;

struct Vision {
    std::string name;
    std::array<Triple, 3> matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

std::vector<Vision> visions() {
    std::vector<Vision> all{{"full colour"}};
    std::istringstream file(contents_of(source_folder() / "tests/data/colour-blindness.tsv"));
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream words(line);
        Vision& vision = all.emplace_back();
        words >> vision.name;
        for (Triple& row : vision.matrix) words >> row[0] >> row[1] >> row[2];
    }
    return all;
}

Triple times(const std::array<Triple, 3>& matrix, Triple column) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&](Triple row) {
        return std::clamp(row[0] * column[0] + row[1] * column[1] + row[2] * column[2], 0.0, 1.0);
    });
    return product;
}

/// In CIELAB.
Triple as_seen(QRgb pixel, const Vision& vision) {
    // From linear sRGB to XYZ, each as a share of the white point's.
    constexpr std::array<Triple, 3> to_xyz{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    const auto felt = [](double share) {
        return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116;
    };
    const Triple light{linear(qRed(pixel)), linear(qGreen(pixel)), linear(qBlue(pixel))};
    const auto [x, y, z] = times(to_xyz, times(vision.matrix, light));
    return {116 * felt(y) - 16, 500 * (felt(x) - felt(y)), 200 * (felt(y) - felt(z))};
}

using Seen = std::vector<Triple>;

Seen as_seen(const QImage& picture, const Vision& vision) {
    Seen seen;
    for (const Cell cell : Size{picture.width(), picture.height()}) {
        seen.push_back(as_seen(picture.pixel(cell.x, cell.y), vision));
    }
    return seen;
}

/// The share of the pixels that look plainly different.
double difference(const Seen& one, const Seen& other) {
    double count = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        const auto gap = [&](int axis) { return one[index][axis] - other[index][axis]; };
        if (std::hypot(gap(0), gap(1), gap(2)) >= plain_difference) ++count;
    }
    return count / static_cast<double>(one.size());
}

QImage painted(const Items& items, Rect bounds, QColor ground, int side = piece_pixels) {
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(ground);
    QPainter painter(&image);
    desktop::paint_items(painter, items, {bounds, image.rect(), 1});
    return image;
}

QImage painted(const Look& look, QColor ground) {
    constexpr Rect unit{0, 0, 1, 1};
    return painted({{unit, look}}, unit, ground);
}

/// The colour of middling lightness in the middle of the empty board.
QColor ground_of(const Scene& scene) {
    constexpr int side = 64;
    const QImage board = painted(scene.backdrop, scene.bounds.scaled(0.6), Qt::gray, side);
    std::vector<QRgb> pixels;
    for (const Cell cell : Size{side, side}) pixels.push_back(board.pixel(cell.x, cell.y));
    const auto middle = pixels.begin() + std::ssize(pixels) / 2;
    std::ranges::nth_element(pixels, middle, {}, [](QRgb pixel) { return qGray(pixel); });
    return *middle;
}

void expect_all_differ(const std::vector<QImage>& pictures) {
    for (const Vision& vision : visions()) {
        std::vector<Seen> earlier;
        for (const QImage& picture : pictures) {
            Seen seen = as_seen(picture, vision);
            for (std::size_t index = 0; index < earlier.size(); ++index) {
                EXPECT_GE(difference(earlier[index], seen), least_share)
                    << "pictures " << index << " and " << earlier.size() << " with " << vision.name;
            }
            earlier.push_back(std::move(seen));
        }
    }
}

/// In both themes, each look must differ from the others and from the bare board, picture 0.
void expect_distinct(const std::vector<Look>& looks, const Scene& scene) {
    for (const Theme theme : {Theme::dark, Theme::light}) {
        SCOPED_TRACE(theme == Theme::dark ? "dark" : "light");
        desktop::apply_appearance({.theme = theme});
        const QColor ground = ground_of(scene);
        std::vector<QImage> pictures{painted(Box{}, ground)};
        for (const Look& look : looks) pictures.push_back(painted(look, ground));
        expect_all_differ(pictures);
    }
}

Scene poster_of(std::string_view game) {
    return find_game(game).view.draw(poster_position(find_game(game)), {});
}

std::vector<Look> pieces_of(const Scene& scene) {
    std::vector<Look> pieces;
    pieces.reserve(scene.seats.size());
    for (const SeatCard& card : scene.seats) pieces.emplace_back(card.piece);
    return pieces;
}

TEST(ColourBlindness, EachKindConfusesItsOwnPairOfColours) {
    const std::vector<Vision> all = visions();
    ASSERT_EQ(all.size(), 4);
    const std::array<std::pair<QRgb, QRgb>, 3> pairs{
        {{0xc8503c, 0x6e6a38}, {0xc8503c, 0x7d8a38}, {0x3c96dc, 0x28a5a0}}};
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const QImage one = painted(Box{}, pairs[index].first);
        const QImage other = painted(Box{}, pairs[index].second);
        EXPECT_EQ(difference(as_seen(one, all[0]), as_seen(other, all[0])), 1);
        const Vision& vision = all[index + 1];
        EXPECT_EQ(difference(as_seen(one, vision), as_seen(other, vision)), 0) << vision.name;
    }
}

class AnyColours : public EveryGame {};

TEST_P(AnyColours, TheSeatsDifferInEveryShapeAndColouring) {
    const Observation poster = poster_position(game());
    std::vector<std::vector<Look>> checked;
    for (int choice = 0; choice < 9; ++choice) {
        SCOPED_TRACE(testing::Message() << "shape " << choice / 3 << ", colours " << choice % 3);
        const Scene scene = game().view.draw(
            poster, {{.shape = PieceShape(choice / 3), .colours = PieceColours(choice % 3)}});
        if (std::ranges::count(checked, pieces_of(scene)) > 0) continue;
        expect_distinct(checked.emplace_back(pieces_of(scene)), scene);
    }
}

FOR_EVERY_GAME(AnyColours);

TEST(ColourBlindness, FourSeatsDiffer) {
    for (const auto& [id, settings] :
         {std::pair("tanks", "opponents=3"), {"filler", "players=4"}, {"quixo", "players=4"}}) {
        SCOPED_TRACE(id);
        Game game = find_game(id);
        game.view.poster = {.settings = settings};
        const Scene scene = game.view.draw(poster_position(game), {});
        ASSERT_EQ(scene.seats.size(), 4);
        expect_distinct(pieces_of(scene), scene);
    }
}

TEST(ColourBlindness, FillersTilesDiffer) {
    std::vector<Look> tiles;
    for (int hue = 1; hue <= filler::most_hues; ++hue) {
        tiles.emplace_back(filler::tile_of(static_cast<filler::Hue>(hue)));
    }
    expect_distinct(tiles, poster_of("filler"));
}

TEST(ColourBlindness, MinesweepersNumbersDiffer) {
    std::vector<Look> numbers;
    numbers.reserve(minesweeper::colours::numbers.size());
    for (const Colour colour : minesweeper::colours::numbers) {
        // A digit covers little of its cell, so it is judged at the height of a piece.
        numbers.emplace_back(Label{verbatim(std::ssize(numbers) + 1), colour, 1.1, true});
    }
    expect_distinct(numbers, poster_of("minesweeper"));
}

TEST(ColourBlindness, ProductsAndSeaMinesDiffer) {
    expect_distinct({Sprite{"assembly_line/art/apple.svg"}, Sprite{"assembly_line/art/mug.svg"},
                     Sprite{"assembly_line/art/parcel.svg"}},
                    poster_of("assembly-line"));
    expect_distinct(
        {Sprite{"submarine/art/mine-light.svg"}, Sprite{"submarine/art/mine-medium.svg"},
         Sprite{"submarine/art/mine-heavy.svg"}},
        poster_of("submarine"));
}

}  // namespace
}  // namespace parlour::test
