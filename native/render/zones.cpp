#include "zones.hpp"

#include "platforms.hpp"

namespace coyote::render {
namespace {

/// A zone's flow at the tuning's strength.
struct Stream {
  Point way;         ///< Of length 1, or 0 with no flow.
  double speed = 0;  ///< As it is drawn. Marks that went faster would seem to flicker.
};

Stream streamOf(const Moment& moment, const Zone& zone) {
  Rules rules = moment.rules;
  rules.apply(zone, zone.kind);
  const double speed = std::sqrt(rules.flow.x * rules.flow.x + rules.flow.y * rules.flow.y);
  if (speed < 0.01) return {};
  return {{rules.flow.x / speed, rules.flow.y / speed}, std::min(speed, 10.0)};
}

void drawChevron(const Painter& painter, Point tip, Point way, double size, Colour colour) {
  for (const double side : {-1.0, 1.0})
    painter.line(tip, {tip.x - (way.x + side * way.y) * size, tip.y - (way.y - side * way.x) * size}, 0.06, colour);
}

void tintZone(const Painter& painter, const Zone& zone, Colour colour) {
  painter.rectangle(zone.area.corner.x, zone.area.corner.y, zone.area.corner.x + zone.area.size.x,
                    zone.area.corner.y + zone.area.size.y, colour);
}

/// Arrows that go with the flow. With none, water has bubbles and the rest have sparkles.
void drawMotes(Moment& moment, const Zone& zone, Colour colour) {
  const Painter& painter = moment.painter;
  const Viewport& view = painter.viewport();
  const auto [way, speed] = streamOf(moment, zone);
  const bool isWater = zone.kind == ZoneKind::water;
  // On the water's own colour, arrows need contrast, and bubbles light.
  if (isWater) colour = mixed(colour, speed > 0 ? moment.palette.ink : cream, 0.7);
  const double seconds = speed > 0 || isWater ? moment.seconds() : 0;
  const Point origin{zone.area.corner.x + way.x * speed * seconds,
                     zone.area.corner.y + (speed > 0 ? way.y * speed : 0.4) * seconds};
  const Point end{zone.area.corner.x + zone.area.size.x, zone.area.corner.y + zone.area.size.y};
  // A whole number of them fits each way, so that the smallest zone has one.
  const Point gap{zone.area.size.x / std::ceil(zone.area.size.x / 2.4),
                  zone.area.size.y / std::ceil(zone.area.size.y / 1.8)};
  const double left = std::floor((std::max(zone.area.corner.x, view.left() - 1) - origin.x) / gap.x);
  const double bottom = std::floor((std::max(zone.area.corner.y, view.bottom() - 1) - origin.y) / gap.y);
  for (auto row = static_cast<Fixed>(bottom);
       origin.y + static_cast<double>(row) * gap.y < std::min(end.y, view.top() + 1); ++row) {
    for (auto column = static_cast<Fixed>(left);
         origin.x + static_cast<double>(column) * gap.x < std::min(end.x, view.right() + 1); ++column) {
      const Point at{origin.x + (static_cast<double>(column) + 0.25 + 0.5 * noise(column, row + 7)) * gap.x,
                     origin.y + (static_cast<double>(row) + 0.25 + 0.5 * noise(row, column + 3)) * gap.y};
      const double inside = std::min(std::min(at.x - zone.area.corner.x, end.x - at.x) / gap.x,
                                     std::min(at.y - zone.area.corner.y, end.y - at.y) / gap.y);
      if (inside <= 0) continue;
      const Colour shade = faded(colour, std::min(4 * inside, 1.0));
      if (speed == 0) {
        painter.diamond(at, 0.07, isWater ? 0.07 : 0.16, shade);
        continue;
      }
      const double reach = zone.kind == ZoneKind::wind ? 0.3 + 0.025 * speed : 0.08;
      const Point tip{at.x + way.x * reach, at.y + way.y * reach};
      drawChevron(painter, tip, way, 0.15, shade);
      if (zone.kind == ZoneKind::wind) painter.line({at.x - way.x * reach, at.y - way.y * reach}, tip, 0.05, shade);
    }
  }
}

/// Coats the part of a straight stretch of ground that is in the zone. `from` is its left end.
void drawCoat(Moment& moment, const Zone& zone, Point from, Point to) {
  const Painter& painter = moment.painter;
  const Palette& palette = moment.palette;
  const double slope = (to.y - from.y) / (to.x - from.x);
  double left = std::max({from.x, zone.area.corner.x, painter.viewport().left() - 1});
  double right = std::min({to.x, zone.area.corner.x + zone.area.size.x, painter.viewport().right() + 1});
  if (slope != 0) {
    const double low = from.x + (zone.area.corner.y - from.y) / slope;
    const double high = low + zone.area.size.y / slope;
    left = std::max(left, std::min(low, high));
    right = std::min(right, std::max(low, high));
  } else if (from.y <= zone.area.corner.y || from.y > zone.area.corner.y + zone.area.size.y + 1e-6) {
    return;
  }
  if (right <= left) return;
  const auto at = [&](double x, double depth) { return Point{x, from.y + (x - from.x) * slope - depth}; };
  const auto band = [&](double depth, Colour colour) {
    painter.shape({at(left, 0), at(right, 0), at(right, depth), at(left, depth)}, colour, false);
  };
  const bool isIce = zone.kind == ZoneKind::ice;
  const bool isBelt = zone.kind == ZoneKind::conveyor;
  const Colour body = isIce ? palette.ice : isBelt ? mixed(palette.metal, eye, 0.6) : palette.mud;
  const Colour light = isBelt ? palette.metalLight : mixed(body, 0xFFFFFFFF, isIce ? 0.7 : 0.25);
  band(0.4, body);
  if (!moment.isDetailed) return;
  band(0.06, light);
  if (slope != 0) painter.line(at(left, 0.02), at(right, 0.02), 0.06, light);

  // Two marks to a tile: arrows where it flows, and else glints and icicles, lumps, or rollers.
  const auto [way, speed] = streamOf(moment, zone);
  const double shift = way.x == 0 ? 0.25 : 0.25 + way.x * speed * moment.seconds();
  for (auto mark = static_cast<Fixed>(std::ceil(2 * (left - shift))); static_cast<double>(mark) / 2 + shift < right;
       ++mark) {
    const double x = static_cast<double>(mark) / 2 + shift;
    const double luck = noise(mark, 1);
    if (way.x != 0) {
      const double side = signOf(way.x) / std::sqrt(1 + slope * slope);
      drawChevron(painter, at(x + 0.05 * side, 0.23), {side, side * slope}, 0.11, isBelt ? palette.gold : eye);
    } else if (isIce) {
      painter.shape({at(x - 0.13, 0.36), at(x + 0.13, 0.36), at(x, 0.5 + 0.25 * luck)}, body);
      if (luck < 0.5) painter.line(at(x - 0.08, 0.3), at(x + 0.08, 0.14), 0.05, light);
    } else {
      if (!isBelt) painter.disc(at(x, 0.32 + 0.1 * luck), 0.19, body);
      painter.diamond(at(x, isBelt ? 0.23 : 0.16 + 0.2 * luck), 0.07, 0.05, light);
    }
  }
}

void drawCoats(Moment& moment, Point from, Point to) {
  const Box ground{toFixed(from.x), toFixed(std::min(from.y, to.y)) - 1, toFixed(to.x),
                   toFixed(std::max(from.y, to.y))};
  moment.level.forEachZoneIn(ground, [&](const Zone& zone) {
    if (infoOf(zone.kind).actsOnGround) drawCoat(moment, zone, from, to);
  });
}

/// Pools that are stacked have one surface, and there is none inside a wall or under a roof.
bool isOpenAir(const Level& level, Fixed x, Fixed y) {
  bool isOpen = level.at(cellOf(x), cellOf(y)) != Tile::solid && level.at(cellOf(x), cellOf(y - 1)) != Tile::solid;
  level.forEachZoneIn({x, y, x + 1, y + 1}, [&](const Zone& zone) { isOpen = isOpen && zone.kind != ZoneKind::water; });
  return isOpen;
}

}  // namespace

void drawOpenZones(Moment& moment) {
  const Painter& painter = moment.painter;
  const Palette& palette = moment.palette;
  moment.level.forEachZoneIn(moment.view, [&](const Zone& zone) {
    if (infoOf(zone.kind).actsOnGround) return;
    const bool isWater = zone.kind == ZoneKind::water;
    const Colour colour = isWater ? palette.water : zone.kind == ZoneKind::wind ? palette.wind : palette.zone;
    tintZone(painter, zone, faded(colour, isWater ? 0.42 : 0.13));
    if (zone.kind == ZoneKind::custom) painter.outline(zone.area.corner, zone.area.size, faded(colour, 0.7));
    if (moment.isDetailed) drawMotes(moment, zone, colour);
  });
}

void drawGroundZones(Moment& moment) {
  const Level& level = moment.level;
  if (level.zones().empty()) return;
  moment.forEachCell([&](int column, int row) {
    const Tile above = level.at(column, row + 1);
    const auto isThere = [&](int y) { return !moment.state.away.isGone(thingAt(column, y)); };
    const Tile tile = level.at(column, row);
    if (!level.holdsFeet(column, row) || (!isSlope(tile) && isSolidOrSlope(above) && isThere(row + 1)) || !isThere(row))
      return;
    const Box cell = Box::ofCell(column, row);
    const auto corner = [&](Fixed x) { return Point{toTiles(x), toTiles(topOf(tile, cell, x, x))}; };
    drawCoats(moment, corner(cell.left), corner(cell.right));
  });
  level.forEachPlatformNear(moment.view, [&](const Platform& platform, int) {
    const Point centre = drawnCentre(platform, moment.rules, moment.state, moment.alpha);
    const double top = centre.y + platform.size.y / 2;
    drawCoats(moment, {centre.x - platform.size.x / 2, top}, {centre.x + platform.size.x / 2, top});
  });
}

void drawWaterInFront(Moment& moment) {
  const Colour water = moment.palette.water;
  moment.level.forEachZoneIn(moment.view, [&](const Zone& zone) {
    if (zone.kind != ZoneKind::water) return;
    tintZone(moment.painter, zone, faded(water, 0.2));
    const Box pool = zone.area.box();
    if (!moment.isDetailed || pool.top > moment.view.top) return;
    const auto crest = [&](Fixed x) {
      return Point{toTiles(x), toTiles(pool.top) + 0.035 * wave(toTiles(x) / 2 + 0.5 * moment.seconds())};
    };
    constexpr Fixed step = oneTile / 4;
    for (Fixed x = std::max(pool.left, edgeOf(cellOf(moment.view.left))); x < std::min(pool.right, moment.view.right);
         x += step) {
      if (isOpenAir(moment.level, x, pool.top))
        moment.painter.line(crest(x), crest(std::min(x + step, pool.right)), 0.1, mixed(water, 0xFFFFFFFF, 0.35));
    }
  });
}

}  // namespace coyote::render
