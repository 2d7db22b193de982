#include "scenery.hpp"

#include <cmath>

#include "platforms.hpp"

namespace coyote::render {
namespace {

constexpr double grassDepth = 0.24;

int floorOf(double value) { return static_cast<int>(std::floor(value)); }

void drawHills(const Painter& painter, double drift, double height, int seed, Colour colour) {
  const Viewport& view = painter.viewport();
  const double size = (view.top() - view.bottom()) / 16;
  const double span = 9 * size;
  const double shift = view.centre.x * (1 - drift);
  const double base = view.bottom() - 1;
  for (int index = floorOf((view.left() - shift) / span) - 1; index * span + shift < view.right() + span; ++index) {
    const double x = shift + (index + 0.4 * noise(index, seed)) * span;
    const double half = span * (0.14 + 0.22 * noise(index, seed + 1));
    const double top = view.bottom() + size * height * (0.7 + 0.5 * noise(index, seed + 2));
    const double shoulder = top - 1.6 * size;
    const double skirt = half + 0.5 * size + (shoulder - base) * 1.1;
    painter.shape({{x - half - 0.5 * size, shoulder - 0.1},
                   {x + half + 0.5 * size, shoulder - 0.1},
                   {x + half, top},
                   {x - half, top}},
                  colour, false);
    painter.shape(
        {{x - skirt, base}, {x + skirt, base}, {x + half + 0.45 * size, shoulder}, {x - half - 0.45 * size, shoulder}},
        colour, false);
  }
}

void drawPlank(const Painter& painter, double left, double right, double top, Colour body, Colour light) {
  painter.rectangle(left, top - 0.28, right, top, body);
  painter.rectangle(left, top - 0.09, right, top, light);
}

/// Draws one cell at a time, knowing its neighbours.
class TileArtist {
 public:
  TileArtist(const Painter& painter, const Settings& settings, const Level& level, const State& state)
      : painter_(painter), palette_(settings.palette), level_(level), state_(state), flat_(settings.flat) {}

  /// The ground goes on past the level's sides and bottom, so that a wide view shows no cut edge.
  [[nodiscard]] Tile at(int column, int row) const {
    const Tile tile = level_.at(std::clamp(column, 0, level_.width() - 1), std::max(row, 0));
    // Rock keeps its edge beside a block that may go.
    if (tile == Tile::crumbling) return Tile::empty;
    return level_.contains(column, row) || tile == Tile::solid ? tile : Tile::empty;
  }

  [[nodiscard]] bool isBuried(int x, int y) const {
    for (int row = y - 1; row <= y + 1; ++row) {
      if (at(x - 1, row) != Tile::solid || at(x, row) != Tile::solid || at(x + 1, row) != Tile::solid) return false;
    }
    return true;
  }

  void draw(int x, int y) const {
    const Tile tile = at(x, y);
    if (tile == Tile::solid && flat_) drawOutline(x, y);
    if (tile == Tile::solid && !flat_) drawRockDetail(x, y);
    if (isSlope(tile)) drawSlope(tile, x, y);
    if (isSpikes(tile)) drawSpikes(tile, x, y);
    if (tile == Tile::oneWay) drawOneWay(x, y);
    if (isLadder(tile)) drawLadder(x, y);
    if (tile == Tile::spring) drawSpring(x, y);
    if (tile == Tile::checkpoint) drawCheckpoint(x, y);
    if (tile == Tile::goal) drawGoal(x, y);
  }

 private:
  [[nodiscard]] double outlineWidth() const { return std::max(0.07, 1 / painter_.viewport().scale); }

  void drawOutline(int column, int row) const {
    const double x = column;
    const double y = row;
    const double width = outlineWidth();
    const auto isOpen = [&](int dx, int dy) { return !isSolidOrSlope(at(column + dx, row + dy)); };
    if (isOpen(-1, 0)) painter_.rectangle(x, y, x + width, y + 1, palette_.grass);
    if (isOpen(1, 0)) painter_.rectangle(x + 1 - width, y, x + 1, y + 1, palette_.grass);
    if (isOpen(0, -1)) painter_.rectangle(x, y, x + 1, y + width, palette_.grass);
    if (isOpen(0, 1)) painter_.rectangle(x, y + 1 - width, x + 1, y + 1, palette_.grass);
  }

  void drawRockDetail(int column, int row) const {
    const double x = column;
    const double y = row;
    const auto isOpen = [&](int dx, int dy) { return !isSolidOrSlope(at(column + dx, row + dy)); };
    const double luck = noise(column, row);
    if (luck < 0.22) {
      const Point at{x + 0.15 + 2 * luck, y + 0.2 + 0.3 * noise(row, column)};
      painter_.rectangle(at.x, at.y, at.x + 0.26, at.y + 0.12,
                         isBuried(column, row) ? palette_.rock : palette_.rockEdge);
    }
    if (isOpen(-1, 0)) painter_.rectangle(x, y, x + 0.1, y + 1, palette_.rockEdge);
    if (isOpen(1, 0)) painter_.rectangle(x + 0.9, y, x + 1, y + 1, palette_.rockDeep);
    if (isOpen(0, -1)) painter_.rectangle(x, y, x + 1, y + 0.12, palette_.rockDeep);
    if (!isOpen(0, 1)) return;
    painter_.rectangle(x, y + 1 - grassDepth, x + 1, y + 1, palette_.grass);
    painter_.rectangle(x + 0.5 * luck, y + 0.9 - grassDepth, x + 0.5 * luck + 0.35, y + 0.9, palette_.grass);
    painter_.rectangle(x, y + 0.92, x + 1, y + 1, palette_.grassLight);
  }

  void drawSlope(Tile tile, int column, int row) const {
    const Box cell = Box::ofCell(column, row);
    const Point from{toTiles(cell.left), toTiles(topOf(tile, cell, cell.left, cell.left))};
    const Point to{toTiles(cell.right), toTiles(topOf(tile, cell, cell.right, cell.right))};
    const auto band = [&](double depth, Colour colour) {
      painter_.shape({from, to, {to.x, to.y - depth}, {from.x, from.y - depth}}, colour, false);
    };
    painter_.shape({from, to, {to.x, toTiles(cell.bottom)}, {from.x, toTiles(cell.bottom)}}, palette_.rock, false);
    if (flat_) {
      const double width = outlineWidth();
      painter_.line({from.x, from.y - width / 2}, {to.x, to.y - width / 2}, width, palette_.grass);
      return;
    }
    band(grassDepth * 1.2, palette_.grass);
    band(0.08, palette_.grassLight);
    painter_.line({from.x, from.y - 0.02}, {to.x, to.y - 0.02}, 0.06, palette_.grassLight);
  }

  void drawSpikes(Tile tile, double x, double y) const {
    const double out = tile == Tile::spikesUp || tile == Tile::spikesRight ? 1 : -1;
    const auto place = [&](double along, double height) {
      const double across = 0.5 + out * (height - 0.5);
      return tile == Tile::spikesUp || tile == Tile::spikesDown ? Point{x + along, y + across}
                                                                : Point{x + across, y + along};
    };
    for (const double middle : {0.25, 0.75}) {
      painter_.shape({place(middle - 0.25, 0), place(middle + 0.25, 0), place(middle, 0.62)}, palette_.danger);
      painter_.shape({place(middle - 0.25, 0), place(middle - 0.06, 0), place(middle, 0.62)}, palette_.dangerLight);
    }
  }

  void drawOneWay(double x, double y) const {
    painter_.rectangle(x + 0.42, y + 0.58, x + 0.58, y + 0.8, mixed(palette_.wood, palette_.rockDeep, 0.35));
    drawPlank(painter_, x, x + 1, y + 1, palette_.wood, palette_.woodLight);
  }

  void drawLadder(double x, double y) const {
    for (const double rail : {0.14, 0.76}) painter_.rectangle(x + rail, y, x + rail + 0.1, y + 1, palette_.wood);
    for (const double rung : {0.4, 0.9})
      painter_.rectangle(x + 0.1, y + rung, x + 0.9, y + rung + 0.1, palette_.woodLight);
  }

  void drawSpring(double x, double y) const {
    const bool fired = state_.launched && !state_.dashing() && state_.vy > 0 && magnitude(state_.x - x - 0.5) < 1.5 &&
                       state_.y > y && state_.y < y + 4;
    const double height = fired ? 0.8 : 0.36;
    for (int turn = 0; turn < 3; ++turn) {
      const double side = turn % 2 == 0 ? 0.22 : -0.22;
      painter_.line({x + 0.5 - side, y + height * turn / 3}, {x + 0.5 + side, y + height * (turn + 1) / 3}, 0.07,
                    palette_.metal);
    }
    painter_.rectangle(x + 0.14, y, x + 0.86, y + 0.07, palette_.metal);
    painter_.rounded({x + 0.5, y + height}, {0.44, 0.08}, {0.08, 0.08}, palette_.gold);
  }

  void drawCheckpoint(int column, int row) const {
    const bool active = state_.checkpointColumn == column && state_.checkpointRow == row;
    const Point top{column + 0.3, row + (active ? 1.15 : 0.75)};
    painter_.shape({top, {top.x, top.y - 0.44}, {top.x + 0.58, top.y - 0.22}}, active ? palette_.flag : palette_.dust);
    painter_.rounded({top.x, row + 0.6}, {0.04, 0.6}, {0.04, 0.04}, palette_.rockEdge);
  }

  void drawGoal(double x, double y) const {
    const Point centre{x + 0.5, y + 0.55};
    painter_.disc(centre, state_.finished ? 0.8 : 0.62, faded(palette_.gold, 0.22));
    // A star, as five darts from its middle.
    const auto spoke = [&](double turns, double radius) {
      return Point{centre.x + wave(turns) * radius, centre.y + wave(turns + 0.25) * radius};
    };
    for (int point = 0; point < 5; ++point) {
      painter_.shape({spoke(point * 0.2 + 0.5, 0.1), spoke(point * 0.2 - 0.1, 0.22), spoke(point * 0.2, 0.47),
                      spoke(point * 0.2 + 0.1, 0.22)},
                     palette_.gold);
    }
  }

  const Painter& painter_;
  const Palette& palette_;
  const Level& level_;
  const State& state_;
  bool flat_;
};

}  // namespace

void drawSky(const Painter& painter, const Palette& palette, bool parallax) {
  const Viewport& view = painter.viewport();
  const double height = view.top() - view.bottom();
  constexpr int bands = 48;
  for (int band = -1; band <= bands; ++band) {
    const Colour colour = mixed(palette.skyBottom, palette.skyTop, std::clamp(band * 1.3 / bands - 0.3, 0.0, 1.0));
    painter.rectangle(view.left() - 1, view.bottom() + height * band / bands, view.right() + 1,
                      view.bottom() + height * (band + 1) / bands, colour);
  }
  painter.disc({view.left() + (view.right() - view.left()) * 0.78, view.top() - height * 0.24}, height * 0.07,
               palette.sun);
  drawHills(painter, parallax ? 0.12 : 0, 7.5, 1, palette.farHills);
  drawHills(painter, parallax ? 0.25 : 0, 4.8, 7, palette.nearHills);
}

void drawPaper(const Painter& painter, const Palette& palette) {
  const Viewport& view = painter.viewport();
  painter.rectangle(view.left() - 1, view.bottom() - 1, view.right() + 1, view.top() + 1, palette.skyTop);
  if (palette.grid == 0 || view.scale < 7) return;
  const double width = std::max(0.03, 1 / view.scale);
  // Every fifth line is stronger, so that tiles can be counted.
  const auto shade = [&](int line) { return mixed(palette.skyTop, palette.grid, line % 5 == 0 ? 1 : 0.5); };
  for (int column = floorOf(view.left()); column < view.right(); ++column)
    painter.rectangle(column, view.bottom() - 1, column + width, view.top() + 1, shade(column));
  for (int row = floorOf(view.bottom()); row < view.top() + 1; ++row)
    painter.rectangle(view.left() - 1, row - width, view.right() + 1, row, shade(row));
}

void drawTiles(const Painter& painter, const Settings& settings, const Level& level, const State& state) {
  const Palette& palette = settings.palette;
  const Viewport& view = painter.viewport();
  const TileArtist artist(painter, settings, level, state);
  const int left = floorOf(view.left()) - 1;
  const int right = floorOf(view.right()) + 1;
  const int bottom = floorOf(std::min<double>(view.bottom(), level.height())) - 1;
  const int top = floorOf(std::min<double>(view.top(), level.height())) + 1;
  const auto fillRuns = [&](auto isIn, double offset, Colour colour) {
    for (int row = bottom; row <= top; ++row) {
      for (int column = left; column <= right; ++column) {
        const int start = column;
        while (column <= right && isIn(column, row)) ++column;
        painter.rectangle(start + offset, row - offset, column + offset, row + 1 - offset, colour);
      }
    }
  };
  const auto isSolid = [&](int column, int row) { return artist.at(column, row) == Tile::solid; };
  const auto castsShadow = [&](int column, int row) { return isSolid(column, row) && !artist.isBuried(column, row); };
  const bool detailed = view.scale >= 7;
  const bool shaded = detailed && !settings.flat;
  if (shaded) fillRuns(castsShadow, 0.14, palette.shadow);
  fillRuns(isSolid, 0, palette.rock);
  if (shaded) fillRuns([&](int column, int row) { return artist.isBuried(column, row); }, 0, palette.rockDeep);
  for (int row = bottom; row <= top; ++row) {
    for (int column = left; column <= right; ++column) {
      if (detailed || !isSolid(column, row)) artist.draw(column, row);
    }
  }
  painter.rectangle(left, view.bottom() - 1, 0, view.top() + 1, palette.beyond);
  painter.rectangle(level.width(), view.bottom() - 1, right + 1, view.top() + 1, palette.beyond);
}

void drawThings(const Painter& painter, const Palette& palette, const Level& level) {
  const Viewport& view = painter.viewport();
  const double line = std::max(0.06, 1.5 / view.scale);
  for (const Thing& thing : level.notes.pickups) {
    const Point centre{thing.corner.column + thing.width / 2.0, thing.corner.row + thing.height / 2.0};
    if (centre.x > view.left() - 1 && centre.x < view.right() + 1) painter.disc(centre, 0.2, faded(palette.gold, 0.8));
  }
  const auto& things = level.notes.unsure;
  // A name that covers this much is a layer of scenery, whose strips would fill the view with outlines.
  const double vast = std::max(100.0, 0.2 * level.width() * level.height());
  double area = 0;
  for (auto each = things.begin(); each != things.end(); ++each) {
    const Thing& thing = *each;
    if (each == things.begin() || thing.name != each[-1].name) {
      area = 0;
      for (auto same = each; same != things.end() && same->name == thing.name; ++same)
        area += 1.0 * same->width * same->height;
    }
    if ((thing.marks & vagueMark) != 0) continue;
    const auto [left, bottom] = thing.corner;
    const int right = left + thing.width;
    const int top = bottom + thing.height;
    if (left > view.right() || right < view.left() || bottom > view.top() || top < view.bottom()) continue;
    painter.rectangle(left, bottom, right, top, faded(palette.unsure, area > vast ? 0.1 : 0.2));
    if (area > vast) continue;
    // A dash in the middle of each cell's side.
    for (int x = std::max(left, floorOf(view.left())); x < std::min<double>(right, view.right()); ++x) {
      for (const double y : {1.0 * bottom, top - line})
        painter.rectangle(x + 0.2, y, x + 0.8, y + line, palette.unsure);
    }
    for (int y = std::max(bottom, floorOf(view.bottom())); y < std::min<double>(top, view.top()); ++y) {
      for (const double x : {1.0 * left, right - line})
        painter.rectangle(x, y + 0.2, x + line, y + 0.8, palette.unsure);
    }
  }
}

void drawTrack(const Painter& painter, const Platform& platform, Colour colour) {
  const auto middleOf = [&](Point corner) {
    return Point{corner.x + platform.size.x / 2,
                 corner.y + platform.size.y - (platform.oneWay ? 0.14 : platform.size.y / 2)};
  };
  for (std::size_t stop = 0; stop < platform.stops.size(); ++stop) {
    const Point from = middleOf(platform.stops[stop]);
    const Point to = middleOf(platform.stops[(stop + 1) % platform.stops.size()]);
    if (stop + 1 < platform.stops.size() || platform.loops) painter.line(from, to, 0.05, faded(colour, 0.35));
    painter.disc(from, 0.11, faded(colour, 0.6));
  }
}

void drawPlatforms(const Painter& painter, const Palette& palette, const Setup& setup, const State& state,
                   double alpha) {
  const Viewport& view = painter.viewport();
  const Box area{toFixed(view.left()), toFixed(view.bottom()), toFixed(view.right()), toFixed(view.top())};
  setup.level.forEachPlatformNear(area, [&](const Platform& platform, int) {
    drawTrack(painter, platform, palette.metal);
    const Point centre = drawnCentre(platform, setup.rules, state, alpha);
    const Point half{platform.size.x / 2, platform.size.y / 2};
    const double top = centre.y + half.y;
    const double depth = platform.oneWay ? 0.15 : half.y;
    painter.rounded({centre.x, top - depth}, {half.x, depth}, {0.1, 0.1}, palette.metal);
    painter.rounded({centre.x, top - 0.06}, {half.x, 0.06}, {0.06, 0.06}, palette.metalLight);
    if (platform.oneWay) return;
    for (const double side : {-1.0, 1.0})
      painter.disc({centre.x + side * (half.x - 0.28), centre.y - 0.04}, 0.08, palette.metalLight);
  });
}

}  // namespace coyote::render
