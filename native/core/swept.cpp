// The swept mover. Each move is along one axis and checks all that it crosses, so nothing is passed through.
#include "tick.hpp"

namespace coyote {
namespace {

/// How far the leading edge can go in the column that it is in or about to enter, and the slope that it climbs there.
struct Stride {
  Fixed length;
  Tile slope = Tile::empty;
  Box cell{};
};

Stride nextStride(const Scene& scene, const Box& box, int side, Fixed limit) {
  const Fixed lead = side > 0 ? box.right : box.left;
  const Fixed column = side > 0 ? cellOf(lead) : cellOf(lead - 1);
  Stride stride{std::min(limit, side > 0 ? edgeOf(column + 1) - lead : lead - edgeOf(column))};
  for (Fixed row = cellOf(box.bottom); row <= cellOf(box.top - 1); ++row) {
    const Tile tile = scene.level().at(column, row);
    if (!isSolidOrSlope(tile)) continue;
    const Box cell = Box::ofCell(column, row);
    if (box.bottom < topOf(tile, cell, box.left, box.right)) return {0};
    if (uphill(tile) == side) stride = {stride.length, tile, cell};
  }
  return stride;
}

/// How far a box can go sideways before it meets a solid platform.
Fixed roomBesidePlatforms(const Scene& scene, const Box& box, int side, Fixed limit) {
  for (const MovingBox& platform : scene.platforms()) {
    const Fixed gap = side > 0 ? platform.box.left - box.right : box.left - platform.box.right;
    if (!platform.oneWay && gap >= 0 && platform.box.overlapsInY(box)) limit = std::min(limit, gap);
  }
  return limit;
}

/// Takes one stride of at most `limit`, and returns its length.
Fixed takeStride(const Scene& scene, Box& box, int side, Fixed limit) {
  const Stride stride = nextStride(scene, box, side, limit);
  Fixed length = roomBesidePlatforms(scene, box, side, stride.length);
  Fixed climb = 0;
  if (length > 0 && stride.slope != Tile::empty) {
    const Box path = box.joined(box.moved(side * length, 0));
    const Fixed needed = topOf(stride.slope, stride.cell, path.left, path.right) - box.bottom;
    if (needed > 0) {
      // Under a ceiling, give up the part of the stride that would need more height than there is.
      climb = scene.headroom(path, needed);
      length = std::max<Fixed>(length - (needed - climb) * runPerRise(stride.slope), 0);
      const Box end = box.moved(side * length, 0);
      climb = std::max<Fixed>(topOf(stride.slope, stride.cell, end.left, end.right) - box.bottom, 0);
    }
  }
  box = box.moved(side * length, climb);
  return length;
}

/// The box moved by `shift`, if that is a nudge of at most `limit` along a free path, which lets it go on by `ahead`.
std::optional<Box> tryNudge(const Scene& scene, const Box& box, Fixed dx, Fixed dy, Fixed limit, int aheadX,
                            int aheadY) {
  const Box place = box.moved(dx, dy);
  if (magnitude(dx + dy) > limit || !scene.isFree(box.joined(place)) || !scene.isFree(place.moved(aheadX, aheadY)))
    return std::nullopt;
  if (dy < 0 && scene.groundBelow(box, -dy).distance < -dy) return std::nullopt;
  if (aheadY < 0 && scene.groundBelow(place, 0).found) return std::nullopt;
  return place;
}

/// Where a box that is stopped going up or down slips past the corner, if it does.
std::optional<Box> nudgeSideways(const Tick& tick, const Box& box, int ahead) {
  const State& state = tick.state;
  if (ahead < 0 && (state.dashY >= 0 || state.grounded)) return std::nullopt;
  const std::optional<Obstruction> corner = tick.scene.obstruction(box.moved(0, ahead));
  if (!corner || (ahead < 0 && corner->slope)) return std::nullopt;
  const auto toward = [&](Fixed dx) -> std::optional<Box> {
    if (signOf(tick.input.x) == -signOf(dx) || state.dashX == -signOf(dx)) return std::nullopt;
    return tryNudge(tick.scene, box, dx, 0, toFixed(tick.rules.cornerNudge), 0, ahead);
  };
  const Fixed toLeft = corner->bounds.left - box.right;
  const Fixed toRight = corner->bounds.right - box.left;
  const std::optional<Box> left = toward(toLeft);
  const std::optional<Box> right = toward(toRight);
  if (!left || !right) return left ? left : right;
  if (toRight == -toLeft) return std::nullopt;  // Dead centre, so neither side is the right one.
  return toRight < -toLeft ? right : left;
}

/// Where a box that is stopped going sideways gets onto the ledge or, dashing, under the corner, if it does.
std::optional<Box> nudgeUpOrDown(const Tick& tick, const Box& box, int side) {
  const State& state = tick.state;
  const bool dashing = state.dashX == side;
  if (!dashing && (state.grounded || signOf(tick.input.x) == -side)) return std::nullopt;
  const std::optional<Obstruction> wall = tick.scene.obstruction(box.moved(side, 0));
  if (!wall || tick.scene.isBarrier(wall->bounds)) return std::nullopt;
  const Fixed cornerLimit = dashing ? toFixed(tick.rules.cornerNudge) : 0;
  const Fixed ledgeLimit = state.grounded ? 0 : toFixed(tick.rules.ledgeNudge);
  if (!tick.holdsDown() && state.dashY >= 0) {
    const auto up =
        tryNudge(tick.scene, box, 0, wall->bounds.top - box.bottom, std::max(ledgeLimit, cornerLimit), side, 0);
    if (up) return up;
  }
  if (tick.input.y >= holdThreshold || state.dashY > 0) return std::nullopt;
  return tryNudge(tick.scene, box, 0, wall->bounds.bottom - box.top, cornerLimit, side, 0);
}

/// One tick's move, made in parts.
class Sweep {
 public:
  explicit Sweep(const Tick& tick) : tick_(tick), box_(tick.box()) {}

  void run(Fixed dx, Fixed dy) {
    const Box path = box_.joined(box_.moved(dx, dy));
    hugsGround_ = tick_.state.grounded && dy <= 0 && tick_.scene.level().hasSlopes();
    // The row under the feet matters only if it holds a slope to follow down.
    const auto matters = [&](Tile tile, const Box& cell) { return cell.top > path.bottom || isSlope(tile); };
    const Box around{path.left, path.bottom - (hugsGround_ ? magnitude(dx) + 2 : 0), path.right, path.top};
    const auto meets = [&](const MovingBox& platform) { return platform.box.overlaps(path); };
    const auto platforms = tick_.scene.platforms();
    if (tick_.scene.anyTile(around, matters) || std::any_of(platforms.begin(), platforms.end(), meets)) {
      runInParts(dx, dy);
    } else {
      box_ = box_.moved(dx, dy);
    }
    tick_.place(box_);
  }

 private:
  /// The parts are short enough to follow a diagonal to 1/8 of a tile, and to meet triggers in their order.
  void runInParts(Fixed dx, Fixed dy) {
    const auto [shorter, longer] = std::minmax({magnitude(dx), magnitude(dy)});
    const Fixed parts = 1 + std::max(shorter / (oneTile / 8), longer / (oneTile / 2));
    for (Fixed part = parts; part > 0; --part) {
      const Fixed stepX = dx / part;
      const Fixed stepY = dy / part;
      dx -= stepX;
      dy -= stepY;
      // Up before across, and across before down, so that a near miss is in the player's favour.
      if ((stepY > 0 && moveVertically(stepY)) || moveSideways(stepX) || (stepY < 0 && moveVertically(stepY))) return;
    }
    if (!moved_) touchTriggers(tick_, box_);
  }

  // These return whether a trigger ended the move.
  bool moveTo(const Box& place) {
    const Box path = box_.joined(place);
    box_ = place;
    moved_ = true;
    return touchTriggers(tick_, path);
  }

  bool moveSideways(Fixed distance) {
    if (distance == 0) return false;
    Box place = box_;
    const Fixed left = slideSideways(tick_.scene, place, distance, hugsGround_);
    if (moveTo(place)) return true;
    const std::optional<Box> nudged = left != 0 ? nudgeUpOrDown(tick_, box_, signOf(left)) : std::nullopt;
    if (!nudged) return false;
    tick_.state.events |= nudged->bottom > box_.bottom ? event::ledgeNudge : event::cornerNudge;
    if (moveTo(*nudged)) return true;
    place = box_;
    slideSideways(tick_.scene, place, left, false);
    return moveTo(place);
  }

  bool moveVertically(Fixed distance) {
    const auto room = [&](Fixed wanted) {
      return wanted > 0 ? tick_.scene.headroom(box_, wanted) : -tick_.scene.groundBelow(box_, -wanted).distance;
    };
    const Fixed moved = room(distance);
    if (moveTo(box_.moved(0, moved))) return true;
    const std::optional<Box> nudged = moved != distance ? nudgeSideways(tick_, box_, signOf(distance)) : std::nullopt;
    if (!nudged) return false;
    tick_.state.events |= event::cornerNudge;
    return moveTo(*nudged) || moveTo(box_.moved(0, room(distance - moved)));
  }

  const Tick& tick_;
  Box box_;
  bool hugsGround_ = false;
  bool moved_ = false;
};

}  // namespace

Fixed slideSideways(const Scene& scene, Box& box, Fixed distance, bool hugsGround) {
  const int side = signOf(distance);
  while (distance != 0) {
    const Ground before = hugsGround ? scene.groundBelow(box, 0) : Ground{};
    const Fixed length = takeStride(scene, box, side, magnitude(distance));
    if (length == 0) break;
    distance -= side * length;
    if (!before.found) continue;
    const Ground after = scene.groundBelow(box, length + 1);
    if (after.found && (before.slope || after.slope)) box = box.moved(0, -after.distance);
  }
  return distance;
}

Ground sweptGround(const Tick& tick) {
  const Box& box = tick.box();
  if (tick.state.vy > 0) return {};
  if (!tick.scene.isSquare()) return tick.scene.groundBelow(box, 0);
  Ground ground;
  if (!isOnEdge(box.bottom)) return ground;
  for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
    const Tile tile = tick.scene.level().at(column, cellOf(box.bottom) - 1);
    ground.firm |= tile == Tile::solid;
    ground.found |= tile == Tile::solid || tile == Tile::oneWay;
  }
  ground.still = ground.found;
  return ground;
}

bool sweptBlockedAbove(const Tick& tick) {
  const Box& box = tick.box();
  if (tick.scene.platforms().empty() && !isOnEdge(box.top)) return false;
  return tick.scene.headroom(box, 1) == 0 && !nudgeSideways(tick, box, 1);
}

bool sweptBlockedBeside(const Tick& tick, int side) {
  const Fixed lead = side > 0 ? tick.box().right : tick.box().left;
  if (tick.scene.isSquare() && !isOnEdge(lead)) return false;
  // Leaning on a wall that is too tall for any nudge.
  const Box& at = tick.box();
  const auto isWall = [&](Fixed y) { return tick.scene.level().at(cellOf(lead + side), cellOf(y)) == Tile::solid; };
  if (tick.scene.isSquare() && !tick.state.dashing() && isWall(at.bottom) &&
      (tick.state.grounded || isWall(at.bottom + oneTile)))
    return true;

  Box box = at;
  // A wall that is moving away takes no speed: the box follows it.
  const auto recedes = [&](const MovingBox& platform) {
    return !platform.oneWay && platform.dx * side > 0 && platform.box.overlaps(box.moved(side, 0));
  };
  if (takeStride(tick.scene, box, side, 1) != 0) return false;
  const auto platforms = tick.scene.platforms();
  return std::none_of(platforms.begin(), platforms.end(), recedes) && !nudgeUpOrDown(tick, box, side);
}

void moveSwept(const Tick& tick) {
  const Fixed dx = toFixed(tick.state.vx * tick.rules.dt);
  const Fixed dy = toFixed(tick.state.vy * tick.rules.dt);
  const Box& from = tick.box();
  const Box to = from.moved(dx, dy);
  // A free box that enters no new cell meets nothing.
  const Fixed crossings = (dx > 0 ? (from.right - 1) ^ (to.right - 1) : from.left ^ to.left) |
                          (dy > 0 ? (from.top - 1) ^ (to.top - 1) : from.bottom ^ to.bottom);
  if (cellOf(crossings) == 0 && tick.scene.isSquare() && !tick.scene.level().hasTriggers()) {
    tick.place(to);
  } else {
    Sweep(tick).run(dx, dy);
  }
}

}  // namespace coyote
