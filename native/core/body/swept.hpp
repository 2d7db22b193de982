// The swept body senses by contact, and slides along what it meets. It never overlaps a solid or passes through one.
#pragma once

#include "sweep.hpp"

namespace coyote {

template <PathListener Listener>
class SweptBody : public TileBody<Listener> {
  using Base = TileBody<Listener>;
  using Base::box_;
  using Base::listener_;
  using Base::rules_;
  using Base::scene_;

 public:
  using Base::Base;  // NOLINT(*.UninitializedObject): `look` sets the box.

  [[nodiscard]] GroundContact ground(const Character& character) const {
    const Box& box = box_;
    if (!scene_.isSquare()) {
      const Ground below = scene_.groundBelow(box, 0);
      GroundContact ground = this->contactWith(below);
      const bool maySlope = below.slope || (below.found && (isOnEdge(box.left) || isOnEdge(box.right)));
      if (maySlope) ground.slope = slopeUnder(scene_, box, character.vx != 0 ? signOf(character.vx) : character.facing);
      return ground;
    }
    GroundContact ground{.firm = false};
    if (!isOnEdge(box.bottom)) return ground;
    for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
      const Tile tile = scene_.at(column, cellOf(box.bottom) - 1);
      if (isBlock(tile)) return {.found = true};
      ground.found |= tile != Tile::empty && scene_.level().holdsFeet(column, cellOf(box.bottom) - 1);
    }
    return ground;
  }

  [[nodiscard]] bool blocked(const Character& /*character*/, Side way, const Nudges& nudges) const {
    // With only tiles about, a side that is not on the edge of a cell touches nothing.
    const Fixed lead = way == Side::right   ? box_.right
                       : way == Side::left  ? box_.left
                       : way == Side::above ? box_.top
                                            : box_.bottom;
    return (!scene_.isSquare() || isOnEdge(lead)) && isStopped(box_, way, nudges);
  }

  Events move(Character& character, const Nudges& nudges) {
    const Fixed dx = toFixed(character.vx * rules_.dt);
    const Fixed dy = toFixed(character.vy * rules_.dt);
    const Box& from = box_;
    const Box to = from.moved(dx, dy);
    // A free box that enters no new cell meets nothing.
    const Fixed crossings = (dx > 0 ? (from.right - 1) ^ (to.right - 1) : from.left ^ to.left) |
                            (dy > 0 ? (from.top - 1) ^ (to.top - 1) : from.bottom ^ to.bottom);
    if (cellOf(crossings) == 0 && scene_.isSquare() && !scene_.level().hasTriggers()) {
      rules_.place(to, character);
      return 0;
    }
    Sweep<Listener> sweep(scene_, nudges, listener_, character, from);
    sweep.run(dx, dy);
    rules_.place(sweep.box, character);
    return sweep.events;
  }

  int dropThrough(Character& character) { return this->sinkInto(scene_.groundBelow(box_, 0), 1, character); }

  [[nodiscard]] bool hasLadders() const { return scene_.level().count(Tile::ladder) > 0; }
  [[nodiscard]] std::optional<LadderContact> ladder(const Character& character, bool below) const {
    const Box underfoot{box_.left, box_.bottom - 1, box_.right, box_.bottom};
    return ladderAt(scene_.level(), below ? underfoot : box_, character.facing);
  }

  [[nodiscard]] std::optional<LedgeContact> ledge(const Character& character) const {
    return ledgeBeside(scene_, rules_, box_, character.facing);
  }

  Events wait(Character& character, const Nudges& nudges) {
    const Events events = scene_.platforms().empty() ? 0 : ride(character, nudges);
    return events | this->endTick(character);
  }

 private:
  [[nodiscard]] bool isStopped(const Box& box, Side way, const Nudges& nudges) const {
    if (way == Side::below) return scene_.groundBelow(box, 0).found;
    if (way != Side::above) return blockedBeside(box, way == Side::right ? 1 : -1, nudges);
    if (scene_.platforms().empty() && !isOnEdge(box.top)) return false;
    return scene_.headroom(box, 1) == 0 && !nudgeSideways(scene_, box, 1, nudges);
  }

  [[nodiscard]] bool blockedBeside(Box box, int side, const Nudges& nudges) const {
    const Fixed lead = side > 0 ? box.right : box.left;
    if (scene_.isSquare()) {
      // Leaning on a wall that is too tall for any nudge.
      const auto isWall = [&](Fixed y) { return isBlock(scene_.at(cellOf(lead + side), cellOf(y))); };
      if (isWall(box.bottom) && nudges.down(side) == 0 && (nudges.up(side) == 0 || isWall(box.bottom + oneTile)))
        return true;
    }
    // A wall that is moving away takes no speed: the box follows it.
    const auto recedes = [&](const MovingBox& platform) {
      return !platform.oneWay && platform.dx * side > 0 && platform.box.overlaps(box.moved(side, 0));
    };
    if (takeStride(scene_, box, side, 1) != 0) return false;
    const auto platforms = scene_.platforms();
    return std::none_of(platforms.begin(), platforms.end(), recedes) && !nudgeUpOrDown(scene_, box, side, nudges);
  }

  COYOTE_RARE Events ride(Character& character, const Nudges& nudges) {
    const Box from = rules_.boxOf(character);
    if (!platformsReach(scene_, from)) return 0;
    // A box that has just landed has gone along with its platform already.
    const Ride ride{.isDown = character.vy <= 0,
                    .goneAlong = toFixed(character.carriedX * rules_.dt),
                    .holdsOn = rules_.hasEdition(3)};
    std::optional<Box> to = movePlatforms(scene_, from, ride);
    const bool dodges = !to && rules_.hasEdition(2);
    if (dodges) {
      this->look(character);
      to = dodgePlatforms(scene_, from, ride, nudges, character.facing);
    }
    if (!to) return event::died;
    rules_.place(*to, character);
    return (dodges ? event::cornerNudge : 0) | listener_.touch(from.joined(*to), character);
  }
};

}  // namespace coyote
