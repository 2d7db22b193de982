#include "coyote/holds.hpp"

#include <cmath>
#include <numeric>

#include "body/stance.hpp"
#include "coyote/modelled.hpp"

namespace coyote {
namespace {

using Kind = Hold::Kind;

bool hasFloorSpikes(const Level& level, int column, int row) { return level.at(column, row) == Tile::spikesUp; }

/// Spikes leave a sliver of floor at each side, which only a box that hangs over the side can stand on.
bool isDeathToStandIn(const Setup& setup, int column, int row) {
  const Level& level = setup.level;
  const auto isShut = [&](int other) {
    return isLastingBlock(level.at(other, row)) || hasFloorSpikes(level, other, row);
  };
  return setup.rules.extentsX > 1.0 / 8 && hasFloorSpikes(level, column, row) && isShut(column - 1) &&
         isShut(column + 1);
}

void addGround(const Setup& setup, std::vector<Hold>& holds) {
  const Level& level = setup.level;
  for (int row = 1; row <= level.height(); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      const bool isFloor = level.holdsFeet(column, row - 1) && !isSlope(level.at(column, row - 1));
      const Tile tile = level.at(column, row);
      if (!isFloor || isLastingBlock(tile) || isSlope(tile) || isDeathToStandIn(setup, column, row)) continue;
      if (Hold& last = holds.back(); last.kind == Kind::ground && last.high == Cell{column - 1, row}) {
        last.high.column = column;
      } else {
        holds.push_back({Kind::ground, {column, row}, {column, row}, 1.0 * row, 1.0 * row});
      }
    }
  }
}

void addTouched(const Setup& setup, std::vector<Hold>& holds) {
  const auto& [level, rules, home] = setup;
  const auto isWall = [&](int column, int row) {
    return setup.level.contains(column, row) && isSolidOrSlope(setup.level.at(column, row));
  };
  for (int column = 0; column < level.width(); ++column) {
    for (int row = level.height() - 1; row >= 0; --row) {
      const Tile tile = level.at(column, row);
      const double under = row - 2 * rules.extentsY;
      const auto add = [&](Kind kind, double needs) {
        holds.push_back({kind, {column, row}, {column, row}, needs, row + 1.0});
      };
      if (isLastingBlock(tile)) continue;
      if ((rules.wallJump || rules.wallClimb) && (isWall(column - 1, row) || isWall(column + 1, row)))
        add(Kind::wall, under);
      if (isSlope(tile)) add(Kind::slope, row);
      if (isLadder(tile) && rules.ladders) add(Kind::ladder, under);
      if (effectOf(tile) == TileEffect::launches) add(Kind::spring, under);
    }
  }
}

Cell cellAt(const Level& level, double x, double y) {
  return {static_cast<int>(std::clamp(x, 0.0, level.width() - 1.0)),
          static_cast<int>(std::clamp(y, 0.0, 1.0 * level.height()))};
}

bool hasWater(const Level& level) {
  return std::any_of(level.zones().begin(), level.zones().end(),
                     [](const Zone& zone) { return zone.kind == ZoneKind::water; });
}

/// The most that an enemy or water sends the character up at.
double fastestRiseInMidAir(const Setup& setup) {
  const auto& [level, rules, home] = setup;
  const double stomp = level.foes().empty() ? 0 : rules.jumpSpeed * std::max(rules.stompBounceFactor, 1.0);
  if (!hasWater(level)) return stomp;
  return std::max({stomp, rules.jumpSpeed * rules.waterJumpFactor, rules.strokeSpeed, rules.swimSpeed});
}

/// Sideways. Of each kind of zone that acts on the ground, only one does at a time.
double fastestFlow(const Setup& setup) {
  std::array<double, zoneTable.size()> flows{};
  for (const Zone& zone : setup.level.zones()) {
    if (!isModelled(zone, setup.rules)) continue;
    Rules rules = setup.rules;
    rules.apply(zone, zone.kind);
    double& flow = flows.at(static_cast<std::size_t>(zone.kind));
    flow = infoOf(zone.kind).actsOnGround ? std::max(flow, std::abs(rules.flow.x)) : flow + std::abs(rules.flow.x);
  }
  return std::min<double>(std::accumulate(flows.begin(), flows.end(), 0.0), Zone::maxFlow);
}

/// Each is met at some point of a tick, and acts from where that tick ends, which is as much as `step` further.
void addMidAir(const Setup& setup, Point step, std::vector<Hold>& holds) {
  const Level& level = setup.level;
  const auto add = [&](const Box& place, Kind kind = Kind::midAir) {
    const Point low{toTiles(place.left) - step.x, toTiles(place.bottom) - step.y};
    const Point high{toTiles(place.right) + step.x, toTiles(place.top) + step.y};
    holds.push_back(
        {kind, cellAt(level, low.x, low.y), cellAt(level, high.x, high.y), low.y - 2 * setup.rules.extentsY, high.y});
  };
  for (const Foe& foe : level.foes()) {
    if (foe.isEnemy) add(foe.range());
  }
  for (const Zone& zone : level.zones()) {
    if (!isModelled(zone, setup.rules)) {
      add(zone.area.box().grown(0, setup.rules.wallReach), Kind::unmodelled);
    } else if (zone.kind == ZoneKind::water) {
      add(zone.area.box());
    }
  }
  if (level.count(Tile::refill) == 0 || setup.rules.airJumps + setup.rules.dashes == 0) return;
  for (int row = 0; row < level.height(); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      if (level.at(column, row) == Tile::refill) add(Box::ofCell(column, row));
    }
  }
}

/// The most that the ground can be left at, apart from a platform's speed.
double fastestOnGround(const Setup& setup, const State& start) {
  const Rules& rules = setup.rules;
  const bool hasDash = rules.dashes > 0;
  const bool addsUp = (rules.jumpBoost > 0 && (rules.boostsAddUp || (hasDash && rules.dashKeepsSpeed))) ||
                      (rules.slopePhysics && setup.level.hasSlopes()) || !rules.hasEdition(2);
  if (addsUp) return speedLimit;
  double speed = std::max({cruisingSpeed(rules), rules.skidExitSpeed, std::abs(start.vx)});
  if (hasWater(setup.level)) speed = std::max(speed, rules.swimSpeed);
  if (rules.ledgeGrab) speed = std::max(speed, 1 / std::max(rules.ledgeClimbTime / 2, rules.dt));
  if (rules.wallJump) speed = std::max(speed, rules.wallJumpSpeedX);
  if (hasDash) speed = std::max({speed, rules.dashSpeed, rules.dashExitSpeed});
  if (hasDash && rules.dashJumps)
    speed = std::max({speed, rules.dashJumpSpeed, rules.slideSpeed, rules.slideJumpSpeedX, rules.wallBounceSpeedX});
  return speed + rules.jumpBoost;
}

double roundedUp(double value, double step) { return std::ceil(value / step) * step; }

}  // namespace

std::vector<Hold> holdsOf(const Course& course, const State& start) {
  const Setup& setup = course;
  const Level& level = setup.level;
  const double feet = start.y - setup.rules.extentsY;
  const Cell first = cellAt(level, start.x, feet + 1e-3);
  std::vector<Hold> holds{{Kind::start, first, first, feet, feet}};
  addGround(setup, holds);
  addTouched(setup, holds);
  const Launch fastest = Launches(setup, start).from(setup, {.kind = Kind::midAir, .low = {}, .high = {}});
  addMidAir(setup, {(fastest.along + fastest.carried) * setup.rules.dt, fastest.up * setup.rules.dt}, holds);
  for (const auto [column, row] : course.goalCells()) {
    const Cell cell{column, std::min(row, level.height())};
    holds.push_back({Kind::goal, cell, cell, row - 2 * setup.rules.extentsY, row + 1.0});
  }
  for (int index = 0; index < std::ssize(level.platforms()); ++index) {
    const Box& range = level.platforms()[index].range();
    const double bottom = toTiles(range.bottom);
    const double top = toTiles(range.top);
    holds.push_back({Kind::platform, cellAt(level, toTiles(range.left) - 0.5, bottom - 0.5),
                     cellAt(level, toTiles(range.right), top), bottom - 2 * setup.rules.extentsY, top, index});
  }
  return holds;
}

Launches::Launches(const Setup& setup, const State& start) : flow_(fastestFlow(setup)) {
  const auto& [level, rules, home] = setup;
  const bool hasDashJumps = rules.dashes > 0 && rules.dashJumps;
  // A dash along the ground can be given back before it ends.
  const bool refillsEarly = rules.dashRefillTime < rules.dashTime || !stanceOf(rules).staysClear;
  ground_ = {.up = rules.jumpSpeed * (rules.jumpBySpeed ? std::max(rules.runningJumpSpeedFactor, 1.0) : 1),
             .along = fastestOnGround(setup, start),
             .airJumps = rules.airJumps,
             .dashes = rules.dashes + (rules.dashes > 0 && refillsEarly ? 1 : 0),
             .grace = rules.coyoteTime + rules.windUpTime};
  if (hasDashJumps) ground_.up = std::max(ground_.up, rules.slideJumpSpeedY);
  if (rules.groundPound) ground_.up = std::max(ground_.up, rules.poundBounceSpeed);
  const double running = std::min(ground_.along, rules.topSpeed + rules.jumpBoost);
  slopeUp_ = rules.slopePhysics ? ground_.up + ground_.along
                                : std::max(ground_.up + running, std::hypot(ground_.up, ground_.along));

  double platformSpeed = 0;
  for (const Platform& platform : level.platforms()) platformSpeed = std::max(platformSpeed, platform.speed);
  const double spring = level.count(Tile::spring) > 0 ? rules.springSpeed : 0;
  wall_ = {.up = spring, .lock = rules.wallJumpLockTime, .airJumps = rules.airJumps, .dashes = rules.dashes};
  // A jump never lowers a bounce, so a wall can pass a spring's speed on.
  if (rules.wallJump) {
    wall_.up = std::max({wall_.up, rules.wallJumpSpeedY, hasDashJumps ? rules.wallBounceSpeedY : 0});
    wall_.along = std::max(rules.wallJumpSpeedX, hasDashJumps ? rules.wallBounceSpeedX : 0);
    wall_.grace = rules.wallCoyoteTime;
  }
  if (rules.wallClimb) wall_.up = std::max({wall_.up, rules.jumpSpeed, rules.climbUpSpeed, rules.climbHopSpeed});
  // What rises past the top of a wall can still jump off it.
  wall_.graceUp = platformSpeed + std::max({wall_.up, level.hasSlopes() ? slopeUp_ : ground_.up, rules.airJumpSpeed,
                                            rules.dashes > 0 ? std::max(rules.dashSpeed, rules.dashExitSpeed) : 0,
                                            start.vy, fastestRiseInMidAir(setup)});
  // Whatever the flight had, it keeps, and a dash that is under way is not counted.
  midAir_ = ground_;
  midAir_.up = midAir_.graceUp = wall_.graceUp;
  midAir_.carried = platformSpeed;
  midAir_.lock = std::max(wall_.lock, rules.dashExitTime);
  midAir_.grace = std::max(ground_.grace, wall_.grace);
  midAir_.dashes = rules.dashes > 0 ? rules.dashes + 1 : 0;
  start_ = ground_;
  start_.up = std::max({start.vy, ground_.up, wall_.up}) + std::max(start.liftY, 0.0);
  start_.carried = std::abs(start.carriedX);
  start_.dashes += start.dashing() ? 1 : 0;
  start_.lock = std::max({start.knockback.ticksLeft, start.wall.lockTicksLeft, start.dashExit.ticksLeft}) * rules.dt;
}

Launch Launches::from(const Setup& setup, const Hold& hold) const {
  Launch launch = inStillAir(setup, hold);
  launch.carried += flow_;
  return launch;
}

Launch Launches::inStillAir(const Setup& setup, const Hold& hold) const {
  const Rules& rules = setup.rules;
  Launch launch = ground_;
  switch (hold.kind) {
    case Kind::start: return start_;
    case Kind::wall: return wall_;
    case Kind::midAir: return midAir_;
    case Kind::ground:
    case Kind::unmodelled:
    case Kind::goal: break;
    case Kind::slope: launch.up = slopeUp_; break;
    case Kind::ladder: launch.up = std::max(rules.jumpSpeed * rules.ladderJumpFactor, rules.ladderUpSpeed); break;
    case Kind::spring: launch.up = rules.springSpeed; break;
    case Kind::platform: {
      const Platform& platform = setup.level.platforms()[hold.platform];
      const bool lifts = toTiles(platform.range().top - platform.range().bottom) > platform.size.y + 1e-3;
      if (!platform.oneWay && (rules.wallJump || rules.wallClimb)) {
        launch.up = std::max(launch.up, wall_.up);
        launch.grace = std::max(launch.grace, wall_.grace);
        launch.graceUp = wall_.graceUp;
        launch.lock = wall_.lock;
      }
      launch.up += lifts ? platform.speed : 0;
      launch.carried = platform.speed;
    }
  }
  return launch;
}

Launch Launches::of(const Setup& setup, const Character& state) const {
  const Rules& rules = setup.rules;
  const bool mayJump = (state.ground.coyoteAvailable && state.ground.ticksAgo < rules.coyoteTicks) || state.grounded ||
                       state.arc.windUp != WindUp::none || state.mode == Mode::ladder;
  const bool isAtWall = state.wall.ticksAgo < rules.wallTicks || state.mode == Mode::climb;
  Launch launch{.up = roundedUp(state.dashing() ? 0 : state.vy, std::max(rules.jumpSpeed, 1.0) / 4),
                .isJump = mayJump || isAtWall || state.arc.holdTicksLeft > 0,
                .along = roundedUp(std::abs(state.vx - state.carriedX), std::max(cruisingSpeed(rules), 1.0)),
                .carried = roundedUp(std::abs(state.carriedX), 4),
                .airJumps = std::max(rules.airJumps - state.airJumpsUsed, 0),
                .dashes = std::max(rules.dashes - state.dashesUsed, 0) + (state.dashing() ? 1 : 0)};
  if (mayJump) launch.up = std::max(launch.up, ground_.up + roundedUp(std::max(state.liftY, 0.0), 4));
  if (isAtWall) launch.up = std::max(launch.up, wall_.up);
  if (mayJump) launch.along = std::max(launch.along, ground_.along);
  if (isAtWall) launch.along = std::max(launch.along, wall_.along);
  if (mayJump || isAtWall) launch.grace = std::max(ground_.grace, wall_.grace);
  if (isAtWall || state.wall.lockTicksLeft > 0 || state.dashExit.ticksLeft > 0)
    launch.lock = std::max(wall_.lock, rules.dashExitTime);
  return launch;
}

}  // namespace coyote
