#include "encounters.hpp"

#include "body/scene.hpp"
#include "body/stance.hpp"
#include "motor/pound.hpp"
#include "motor/stomp.hpp"

namespace coyote {
namespace {

Box cellOfThing(std::int32_t thing) { return Box::ofCell(thing % Level::maxSide, thing / Level::maxSide); }

class Encounter {
 public:
  Encounter(const Level& level, const Rules& rules, const Box& from, State& state)
      : level_(level), rules_(rules), state_(state), from_(from), to_(rules.boxOf(state)) {}

  Events run() {
    countDown();
    if (level_.count(Tile::coin) + level_.count(Tile::refill) > 0) pickUp();
    if (level_.count(Tile::crumbling) > 0) wearBlocks();
    if (!level_.foes().empty()) meetFoes();
    return events_;
  }

  Events wait() {
    countDown();
    return events_;
  }

 private:
  /// Whether `moving` overlaps `still` anywhere on its way by `dx` and `dy`. It gives the place just before that.
  static std::optional<Box> firstTouch(const Box& moving, Fixed dx, Fixed dy, const Box& still) {
    const Fixed parts = 1 + std::max(magnitude(dx), magnitude(dy)) / (oneTile / 8);
    Box before = moving;
    for (Fixed part = 1; part <= parts; ++part) {
      const Box place = moving.moved(dx * part / parts, dy * part / parts);
      if (place.overlaps(still)) return before;
      before = place;
    }
    return std::nullopt;
  }

  /// A block or an enemy does not come back onto the character.
  [[nodiscard]] bool isInTheWay(std::int32_t thing) const {
    if (thing < firstFoeThing) return cellOfThing(thing).overlaps(to_) && level_.tileOf(thing) == Tile::crumbling;
    const auto number = static_cast<std::size_t>(thing - firstFoeThing);
    return number < level_.foes().size() &&
           level_.foes()[number].boxAt((state_.clock + 1) * rules_.dt).grown(oneTile, oneTile).overlaps(to_);
  }

  void countDown() {
    Absences& away = state_.away;
    for (int index = away.count - 1; index >= 0; --index) {
      Absence& absence = away.list[index];
      if (absence.ticksLeft > 1) {
        --absence.ticksLeft;
      } else if (!absence.isGone) {
        absence = {absence.thing, rules_.ticksIn(rules_.returnTime), true};
        events_ |= event::crumbled;
      } else if (!isInTheWay(absence.thing)) {
        away.remove(index);
      }
    }
  }

  void send(const Absence& absence) {
    Absences& away = state_.away;
    if (const Absence* known = away.find(absence.thing)) away.remove(static_cast<int>(known - away.list.data()));
    if (away.count == Absences::capacity) {
      // The largest box covers fewer cells than there are places.
      int oldest = 0;
      while (oldest < away.count - 1 && away.list[oldest].thing < firstFoeThing && isInTheWay(away.list[oldest].thing))
        ++oldest;
      away.remove(oldest);
    }
    away.list[away.count++] = absence;
  }
  void sendAway(std::int32_t thing) { send({thing, rules_.ticksIn(rules_.returnTime), true}); }

  void pickUp() {
    const bool hasSpent = state_.airJumpsUsed + state_.dashesUsed > 0;
    Scene(level_).anyTile(from_.joined(to_), [&](Tile tile, const Box& cell) {
      if (tile != Tile::coin && tile != Tile::refill) return false;
      if (!firstTouch(from_, to_.left - from_.left, to_.bottom - from_.bottom, triggerArea(tile, cell))) return false;
      const std::int32_t thing = thingAt(cellOf(cell.left), cellOf(cell.bottom));
      if (tile == Tile::coin) {
        const int coin = level_.coinNumber(thing);
        if (coin < 0 || state_.purse.has(coin)) return false;
        state_.purse.add(coin);
        events_ |= event::collected;
      } else if (hasSpent && !state_.away.isGone(thing)) {
        state_.airJumpsUsed = state_.dashesUsed = 0;
        state_.staminaUsed = 0;
        sendAway(thing);
        events_ |= event::refilled;
      }
      return false;
    });
  }

  /// One that is stood on or clung to begins to crumble, and a pound breaks it at once.
  void wearBlocks() {
    const bool clings = state_.mode == Mode::climb || state_.mode == Mode::ledge;
    const Fixed hover = stanceOf(rules_).hover;
    const Box underfoot{to_.left, to_.bottom - hover - 1, to_.right, to_.bottom};
    if (!clings && state_.vy > 0) return;
    Scene(level_).anyTile(clings ? to_.moved(state_.facing * (oneTile / 8), 0) : underfoot,
                          [&](Tile tile, const Box& cell) {
                            const std::int32_t thing = thingAt(cellOf(cell.left), cellOf(cell.bottom));
                            if (tile != Tile::crumbling || state_.away.isGone(thing)) return false;
                            if (motor::isPlunging(state_)) {
                              sendAway(thing);
                              events_ |= event::crumbled;
                            } else if (state_.away.find(thing) == nullptr) {
                              send({thing, rules_.ticksIn(rules_.crumbleTime), false});
                            }
                            return false;
                          });
  }

  /// A near miss is in the player's favour: a foe is a little smaller than it looks, but for the top of an enemy.
  void meetFoes() {
    bool isHit = false;
    bool isHitByEnemy = false;
    level_.forEachFoeNear(from_.joined(to_), [&](const Foe& foe, int number) {
      if (foe.isEnemy && state_.away.isGone(thingOfFoe(number))) return;
      const Box now = foe.boxAt(state_.clock * rules_.dt);
      // It goes at most a tile in a tick.
      if (!now.grown(oneTile, oneTile).overlaps(from_.joined(to_))) return;
      const Box next = foe.boxAt((state_.clock + 1) * rules_.dt);
      const Fixed dx = to_.left - from_.left - (next.left - now.left);
      const Fixed dy = to_.bottom - from_.bottom - (next.bottom - now.bottom);
      const Fixed margin = std::min({now.right - now.left, now.top - now.bottom, oneTile}) / 8;
      const std::optional<Box> above = foe.isEnemy && dy < 0 ? firstTouch(from_, dx, dy, now) : std::nullopt;
      Box deadly = now.grown(-margin, -margin);
      if (foe.isEnemy) deadly.top = now.top - 3 * margin;
      if (above && above->bottom >= deadly.top) {
        sendAway(thingOfFoe(number));
        motor::stomp(state_);
        events_ |= event::stomped;
      } else if (firstTouch(from_, dx, dy, deadly)) {
        (foe.isEnemy ? isHitByEnemy : isHit) = true;
      }
    });
    isHit = isHit || (isHitByEnemy && (events_ & event::stomped) == 0);
    state_.isShielded = state_.isShielded && isHit;
    if (isHit && !state_.isShielded) events_ |= event::died;
  }

  const Level& level_;
  const Rules& rules_;
  State& state_;
  Box from_;
  Box to_;
  Events events_ = 0;
};

}  // namespace

Events meetThings(const Level& level, const Rules& rules, const Box& from, State& state) {
  return Encounter(level, rules, from, state).run();
}

Events letThingsWait(const Level& level, const Rules& rules, State& state) {
  return Encounter(level, rules, rules.boxOf(state), state).wait();
}

COYOTE_RARE void carryThingsOver(const Level& level, std::span<const std::int32_t> coinsBefore, State& state) {
  Purse purse;
  for (int old = 0; old < std::min<int>(static_cast<int>(coinsBefore.size()), Purse::capacity); ++old) {
    const int coin = state.purse.has(old) ? level.coinNumber(coinsBefore[old]) : -1;
    if (coin >= 0) purse.add(coin);
  }
  state.purse = purse;
  for (int index = state.away.count - 1; index >= 0; --index) {
    const std::int32_t thing = state.away.list[index].thing;
    const bool isThere = thing >= firstFoeThing
                             ? thing - firstFoeThing < std::ssize(level.foes())
                             : level.tileOf(thing) == Tile::crumbling || level.tileOf(thing) == Tile::refill;
    if (!isThere) state.away.remove(index);
  }
}

}  // namespace coyote
