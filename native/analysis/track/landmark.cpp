#include "landmark.hpp"

namespace coyote::track {
namespace {

constexpr int side = Landmark::side;
constexpr int leastContrast = 120;
/// How far the camera's step may change from one frame to the next.
constexpr int reach = 22;

int squareDistance(const Grey& a, int ax, int ay, const Grey& b, int bx, int by, int limit = 1 << 30) {
  int total = 0;
  // Rows far apart come first, since most places are ruled out by any four.
  for (int first = 0; first < 4 && total <= limit; ++first) {
    v128_t sums = wasm_i16x8_splat(0);
    for (int row = first; row < side; row += 4) {
      const v128_t distances = byteDistances(a.vectorAt(ax, ay + row), b.vectorAt(bx, by + row));
      sums = wasm_i16x8_add(sums, wasm_u16x8_extadd_pairwise_u8x16(distances));
    }
    total += sumOfLanes(wasm_u32x4_extadd_pairwise_u16x8(sums));
  }
  return total;
}

/// The corners of the squares that can be read, with those two pixels off.
Area cornersIn(const Grey& picture) {
  return {2, 2, picture.area().right - side - 1, picture.area().bottom - side - 1};
}

int contrastAt(const Grey& picture, int x, int y, int toBeat) {
  int least = 1 << 30;
  for (const auto& [dx, dy] : {std::pair(2, 0), {0, 2}, {2, 2}, {2, -2}, {2, 1}, {2, -1}, {1, 2}, {-1, 2}}) {
    least = std::min(least, squareDistance(picture, x, y, picture, x + dx, y + dy));
    if (least <= toBeat) return 0;
    least = std::min(least, squareDistance(picture, x, y, picture, x - dx, y - dy));
  }
  return least;
}

}  // namespace

Landmark::Landmark(const Grey& picture, int x, int y) : place{1.0 * x, 1.0 * y} { take(picture, x, y); }

std::optional<Landmark> Landmark::pick(const Grey& picture, Area area) {
  area = area.within(cornersIn(picture));
  int best = leastContrast;
  std::optional<std::pair<int, int>> corner;
  for (int y = area.top; y < area.bottom; y += 6) {
    for (int x = area.left; x < area.right; x += 6) {
      const int contrast = contrastAt(picture, x, y, best);
      if (contrast <= best) continue;
      best = contrast;
      corner = {x, y};
    }
  }
  return corner ? std::optional(Landmark(picture, corner->first, corner->second)) : std::nullopt;
}

void Landmark::take(const Grey& picture, int x, int y) {
  for (int row = 0; row < side; ++row) wasm_v128_store(&patch_.at(0, row), picture.vectorAt(x, y + row));
  fraction_ = place - Point{1.0 * x, 1.0 * y};
  contrast_ = contrastAt(picture, x, y, 0);
  cost_ = 0;
}

int Landmark::costAt(const Grey& picture, int x, int y, int limit) const {
  return squareDistance(patch_, 0, 0, picture, x, y, limit);
}

/// Gauss-Newton steps, in which pixels that do not match count for little, since another layer may show in them.
Point Landmark::refined(const Grey& picture, int x, int y) const {
  Point shift;
  for (int round = 0; round < 3; ++round) {
    const int left = x + static_cast<int>(std::floor(shift.x));
    const int top = y + static_cast<int>(std::floor(shift.y));
    using Floats = float __attribute__((vector_size(16)));
    const auto four = [](const Grey& from, int column, int row) -> Floats {
      const v128_t bytes = wasm_v128_load32_zero(&from.at(column, row));
      return reinterpret_cast<Floats>(
          wasm_f32x4_convert_i32x4(wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(bytes))));
    };
    const auto across = static_cast<float>(shift.x - std::floor(shift.x));
    const auto down = static_cast<float>(shift.y - std::floor(shift.y));
    Floats xx{};
    Floats xy{};
    Floats yy{};
    Floats xe{};
    Floats ye{};
    for (int row = 1; row < side - 1; ++row) {
      for (int column = 2; column < side - 2; column += 4) {
        const auto along = [&](int at) {
          return four(picture, left + column, at) * (1 - across) + four(picture, left + column + 1, at) * across;
        };
        const Floats error = along(top + row) * (1 - down) + along(top + row + 1) * down - four(patch_, column, row);
        const Floats dx = (four(patch_, column + 1, row) - four(patch_, column - 1, row)) / 2;
        const Floats dy = (four(patch_, column, row + 1) - four(patch_, column, row - 1)) / 2;
        const Floats weight = 1 / (1 + error * error / (100 + dx * dx + dy * dy));
        xx += weight * dx * dx;
        xy += weight * dx * dy;
        yy += weight * dy * dy;
        xe += weight * dx * error;
        ye += weight * dy * error;
      }
    }
    const auto sum = [](Floats lanes) -> double { return lanes[0] + lanes[1] + lanes[2] + lanes[3]; };
    const double determinant = sum(xx) * sum(yy) - sum(xy) * sum(xy);
    if (determinant < 1) break;
    const Point step =
        Point{sum(xy) * sum(ye) - sum(yy) * sum(xe), sum(xy) * sum(xe) - sum(xx) * sum(ye)} * (1 / determinant);
    shift = {std::clamp(shift.x + step.x, -0.9, 0.9), std::clamp(shift.y + step.y, -0.9, 0.9)};
    if (step.length() < 0.03) break;
  }
  return Point{1.0 * x, 1.0 * y} + shift;
}

bool Landmark::seek(const Grey& picture, Point step) {
  const Area corners = cornersIn(picture);
  const Point corner = place - fraction_;
  const Point expected = corner - step;
  const Point onItsWay = corner + lastMove_;
  // A repeating pattern would be found a tile further in.
  if (!corners.has(nearest(onItsWay.x), nearest(onItsWay.y))) return false;
  // Among equals, as in a row of bricks, the nearest to what was expected wins.
  const int toll = contrast_ / 24 + 1;
  int best = contrast_ * 3 / 2;
  std::optional<std::pair<int, int>> found;
  const auto tryAt = [&](int x, int y) {
    const auto stepsTo = [&](Point at) { return std::abs(x - nearest(at.x)) + std::abs(y - nearest(at.y)); };
    const int handicap = toll * std::min({stepsTo(expected), stepsTo(onItsWay), stepsTo(corner) + 1});
    if (handicap >= best) return;
    const int cost = costAt(picture, x, y, best - handicap);
    if (cost + handicap >= best) return;
    best = cost + handicap;
    cost_ = cost;
    found = {x, y};
  };
  for (const Point likely : {expected, onItsWay, corner}) Area::around(likely, {4, 4}).within(corners).each(tryAt);
  const double span = 2.0 * std::min(best / toll, reach) + 2;
  Area::around(expected, {span, span}).within(corners).each(tryAt);
  if (!found) return false;
  const Point next = refined(picture, found->first, found->second) + fraction_;
  lastMove_ = next - place;
  velocity = velocity * 0.5 + lastMove_ * 0.5;
  place = next;
  return true;
}

bool Landmark::repeatsAt(const Grey& picture, Point shift) const {
  const int limit = cost_ + contrast_ / 2;
  bool repeats = false;
  Area::around(place - fraction_ + shift + Point{0.5, 0.5}, {2, 2}).within(cornersIn(picture)).each([&](int x, int y) {
    repeats = repeats || costAt(picture, x, y, limit) <= limit;
  });
  return repeats;
}

void Landmark::renewIfWorn(const Grey& picture) {
  const int x = nearest(place.x);
  const int y = nearest(place.y);
  if (cost_ > contrast_ * 2 / 3 && cornersIn(picture).has(x, y)) take(picture, x, y);
}

}  // namespace coyote::track
