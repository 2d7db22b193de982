#include "things.hpp"

#include "platforms.hpp"
#include "scenery.hpp"

namespace coyote::render {
namespace {

/// What is gone leaves a faint shape, which fills in before it comes back.
double opacityOf(const Moment& moment, const Absence* absence) {
  if (absence == nullptr || !absence->isGone) return 1;
  return std::max(0.55 - 0.6 * absence->ticksLeft * moment.rules.dt, 0.14);
}

void drawCoin(Moment& moment, Point centre) {
  const Colour gold = moment.palette.gold;
  if (!moment.isDetailed) return moment.painter.diamond(centre, 0.4, 0.4, gold);
  const double turn = 0.3 + 0.7 * magnitude(wave(0.25 + 0.4 * moment.seconds()));
  const auto face = [&](double wide, double tall, Colour colour) {
    moment.painter.rounded(centre, {wide * turn, tall}, {wide * turn, tall}, colour);
  };
  face(0.31, 0.31, mixed(gold, eye, 0.3));
  face(0.24, 0.25, gold);
  moment.painter.diamond(centre, 0.08 * turn, 0.16, mixed(gold, cream, 0.8));
}

void drawRefill(Moment& moment, Point centre, const Absence* absence) {
  const double opacity = opacityOf(moment, absence);
  centre.y += 0.05 * wave(0.6 * moment.seconds());
  moment.painter.diamond(centre, 0.38, 0.46, faded(moment.palette.refill, opacity));
  for (const Point arm : {Point{0.16, 0}, Point{0, 0.16}})
    moment.painter.line({centre.x - arm.x, centre.y - arm.y}, {centre.x + arm.x, centre.y + arm.y}, 0.09,
                        faded(cream, opacity));
}

/// Four loose stones. They part as it wears, so that it shows without the shaking too.
void drawCrumbling(Moment& moment, Point corner, const Absence* absence) {
  const Palette& palette = moment.palette;
  const double opacity = opacityOf(moment, absence);
  const bool wears = absence != nullptr && !absence->isGone;
  const double left = wears ? absence->ticksLeft * moment.rules.dt / std::max(moment.rules.crumbleTime, 0.01) : 0;
  const double wear = wears ? 1 - 0.7 * std::min(left, 1.0) : 0;
  const double gap = 0.03 + 0.05 * wear;
  if (opacity < 1) moment.painter.outline(corner, {1, 1}, faded(palette.wood, 0.45));
  for (const int row : {0, 1}) {
    const double x = corner.x + (wears ? 0.05 * wear * wave(13 * moment.seconds() + 0.5 * row) : 0);
    const double top = corner.y + (row == 0 ? 0.5 - gap : 1);
    const double crack = row == 0 ? 0.62 : 0.38;
    for (const Point stone : {Point{0.02, crack - gap}, Point{crack + gap, 0.98}}) {
      const auto fill = [&](double depth, Colour colour) {
        moment.painter.rectangle(x + stone.x, top - depth, x + stone.y, top, faded(colour, opacity));
      };
      fill(0.48 - gap, mixed(palette.wood, palette.danger, 0.4 * wear));
      if (opacity == 1) fill(0.1, palette.woodLight);
    }
  }
}

/// Round on top, where it can be stomped.
void drawEnemy(Moment& moment, Point centre, Point half, double heading, double opacity) {
  const double unit = std::min(half.x, half.y);
  const auto blob = [&](double across, double up, Point size, Point radius, Colour colour) {
    moment.painter.rounded({centre.x + across, centre.y + up}, size, radius, faded(colour, opacity));
  };
  const auto oval = [&](double across, double up, double wide, double tall, Colour colour) {
    blob(across, up, {wide * unit, tall * unit}, {wide * unit, tall * unit}, colour);
  };
  const Colour skin = moment.palette.danger;
  const double pace = heading == 0 ? 0 : 0.16 * unit * wave(3 * moment.seconds());
  for (const double side : {-1.0, 1.0})
    oval(side * (0.5 * half.x + pace), 0.18 * unit - half.y, 0.36, 0.18, mixed(skin, eye, 0.45));
  blob(0, 0.1 * unit, {half.x, half.y - 0.1 * unit}, {0.7 * unit, 0.7 * unit}, skin);
  for (const double side : {-1.0, 1.0}) {
    const double across = heading * (half.x - 0.78 * unit) + side * 0.34 * unit;
    const double up = half.y - 0.85 * unit;
    oval(across, up, 0.24, 0.28, cream);
    oval(across + heading * 0.08 * unit, up - 0.03 * unit, 0.11, 0.15, eye);
    moment.painter.line({centre.x + across - side * 0.26 * unit, centre.y + up + 0.18 * unit},
                        {centre.x + across + side * 0.24 * unit, centre.y + up + 0.42 * unit}, 0.15 * unit,
                        faded(eye, opacity));
  }
}

void drawSaw(Moment& moment, Point centre, double radius) {
  const Palette& palette = moment.palette;
  const double spin = 0.7 * moment.seconds();
  const auto spoke = [&](double turns, double share) {
    return Point{centre.x + wave(turns + spin) * radius * share, centre.y + wave(turns + spin + 0.25) * radius * share};
  };
  for (int tooth = 0; tooth < 10; ++tooth) {
    const double turns = tooth / 10.0;
    moment.painter.shape({spoke(turns - 0.07, 0.6), spoke(turns + 0.03, 1.1), spoke(turns + 0.05, 0.6)},
                         palette.danger);
  }
  moment.painter.disc(centre, 0.72 * radius, palette.danger);
  moment.painter.disc(centre, 0.42 * radius, palette.dangerLight);
  moment.painter.disc(centre, 0.16 * radius, eye);
}

/// A hazard that a saw would not fill has teeth along each side.
void drawSpikedBar(const Moment& moment, Point centre, Point half) {
  const Painter& painter = moment.painter;
  const double tooth = std::min({half.x, half.y, 0.5}) * 0.6;
  const Point core{half.x - tooth, half.y - tooth};
  painter.rectangle(centre.x - core.x, centre.y - core.y, centre.x + core.x, centre.y + core.y, moment.palette.danger);
  for (const bool isUpright : {false, true}) {
    const auto turned = [&](Point place) { return isUpright ? Point{place.y, place.x} : place; };
    const Point middle = turned(centre);
    const Point reach = turned(core);
    const double count = std::ceil(reach.x / tooth * 1.4);
    const double width = 2 * reach.x / count;
    const double start = middle.x - reach.x;
    const double first = (toTiles(isUpright ? moment.view.bottom : moment.view.left) - start) / width;
    const double end = (toTiles(isUpright ? moment.view.top : moment.view.right) - start) / width;
    for (int index = std::max(static_cast<int>(first), 0); moment.isDetailed && index < std::min(count, end); ++index) {
      const double x = start + index * width;
      for (const double side : {-1.0, 1.0}) {
        const double base = middle.y + side * (reach.y - 0.02);
        painter.shape(
            {turned({x, base}), turned({x + width, base}), turned({x + width / 2, base + side * tooth * 1.1})},
            moment.palette.danger);
      }
    }
  }
  painter.outline({centre.x - core.x, centre.y - core.y}, {2 * core.x, 2 * core.y}, moment.palette.dangerLight);
}

}  // namespace

void drawTileThings(Moment& moment) {
  if (!moment.level.hasThings()) return;
  moment.forEachCell([&](int column, int row) {
    const Tile tile = moment.level.at(column, row);
    const std::int32_t thing = thingAt(column, row);
    const Point centre{column + 0.5, row + 0.5};
    if (tile == Tile::refill) drawRefill(moment, centre, moment.state.away.find(thing));
    if (tile == Tile::crumbling) drawCrumbling(moment, {1.0 * column, 1.0 * row}, moment.state.away.find(thing));
    const int coin = tile == Tile::coin ? moment.level.coinNumber(thing) : -1;
    if (coin >= 0 && !moment.state.purse.has(coin)) drawCoin(moment, centre);
  });
}

void drawFoeTracks(const Moment& moment) {
  moment.level.forEachFoeNear(moment.view, [&](const Foe& foe, int) {
    if (foe.stops.size() > 1) drawTrack(moment.painter, foe, moment.palette.danger);
  });
}

void drawFoes(Moment& moment) {
  moment.level.forEachFoeNear(moment.view, [&](const Foe& foe, int number) {
    if (!foe.boxAt(moment.state.clock * moment.rules.dt).overlaps(moment.view)) return;
    const auto placeAt = [&](double alpha) { return drawnCentre(foe, moment.rules, moment.state, alpha); };
    const Point centre = placeAt(moment.alpha);
    const Point half{foe.size.x / 2, foe.size.y / 2};
    if (foe.isEnemy) {
      drawEnemy(moment, centre, half, signOf(placeAt(1).x - placeAt(0).x),
                opacityOf(moment, moment.state.away.find(thingOfFoe(number))));
    } else if (half.x == half.y && half.x <= 0.75) {
      drawSaw(moment, centre, half.x);
    } else {
      drawSpikedBar(moment, centre, half);
    }
  });
}

}  // namespace coyote::render
