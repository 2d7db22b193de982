// What the swept and stepped bodies share.
#pragma once

#include "body/scene.hpp"
#include "coyote/body.hpp"

namespace coyote {

/// Is told of each stretch that the box passes through. What it returns is added to the tick's events, and a death or
/// a spring ends the move. A body has its own copy, so that running ahead changes nothing.
template <class T>
concept PathListener = std::copy_constructible<T> && requires(T listener, const Box& path, Character& character) {
  { listener.touch(path, character) } -> std::same_as<Events>;
};

/// The upright face of a tile or solid platform within reach of the rays of `side`. The barrier is no wall.
[[nodiscard]] std::optional<WallContact> wallBeside(const Scene& scene, const Rules& rules, const Box& box, int side);

template <PathListener Listener>
class TileBody {
 public:
  // NOLINTNEXTLINE(*-member-init): `look` sets the box.
  TileBody(const Level& level, const Rules& rules, double clock, const Listener& listener,
           const Absences* away = nullptr)
      : rules_(rules), scene_(level, away), listener_(listener), clock_(clock) {}

  [[nodiscard]] const Listener& listener() const { return listener_; }

  void look(const Character& character) {
    box_ = rules_.boxOf(character);
    if (!scene_.level().platforms().empty()) scene_.gather(rules_, character, clock_);
  }

  [[nodiscard]] std::optional<WallContact> wall(const Character& /*character*/, int side) const {
    // No ray is longer than a tile, and most are far shorter than the way to the next column.
    const Fixed toNextColumn = (side > 0 ? -box_.right : box_.left) & (oneTile - 1);
    if (toNextColumn >= rules_.wallReach && scene_.platforms().empty()) return std::nullopt;
    return wallBeside(scene_, rules_, box_, side);
  }

  [[nodiscard]] bool fits(Character character, double lowered) const {
    character.lowered = lowered;
    const Box box = rules_.boxOf(character);
    return scene_.isFree(box) && !(rules_.hasEdition(3) && scene_.touchesSpikes(box));
  }

 protected:
  /// With a foot on still ground, the box stays on that.
  [[nodiscard]] GroundContact contactWith(const Ground& ground) const {
    GroundContact contact{.found = ground.found, .firm = ground.firm};
    if (ground.platform != nullptr && !ground.still) contact.speed = ground.platform->speed(rules_);
    return contact;
  }

  /// Lowers the box by `depth` past `ground`, if there is room.
  int sinkInto(const Ground& ground, Fixed depth, Character& character) {
    const Box place = box_.moved(0, -ground.distance - depth);
    if (scene_.isFree(place)) rules_.place(box_ = place, character);
    return ground.platform != nullptr ? ground.platform->index : -1;
  }

  /// The clock moves on, and below the level is death.
  Events endTick(Character& character) {
    clock_ += 1;
    if (character.drop.ticksLeft == 1 && rules_.hasEdition(2) && isChasingPlank(character)) ++character.drop.ticksLeft;
    return character.y + rules_.extentsY < 0 ? event::died : 0;
  }

  const Rules& rules_;
  Scene scene_;
  Listener listener_;
  Box box_;  ///< Where the character is, from `look` until it has moved.

 private:
  /// A plank that sinks faster than the character falls is ignored until the character has got below it.
  [[nodiscard]] bool isChasingPlank(const Character& character) const {
    const std::vector<Platform>& platforms = scene_.level().platforms();
    const auto index = static_cast<std::size_t>(character.drop.platform);
    return index < platforms.size() && character.vy < 0 && !character.grounded &&
           platforms[index].boxAt(clock_ * rules_.dt).top <= rules_.boxOf(character).bottom;
  }

  double clock_;
};

}  // namespace coyote
