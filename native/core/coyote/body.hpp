// What the motor asks of collision. Each question is one that a box cast can answer.
#pragma once

#include <concepts>
#include <optional>

#include "motor/nudges.hpp"

namespace coyote {

/// What is under the feet.
struct GroundContact {
  bool found = false;
  bool touching = true;  ///< False for ground that is sensed from a distance, and so is still seen after take-off.
  bool firm = true;      ///< False if all of it can be dropped through.
  Point speed{};         ///< In tiles/s.
  double slope = 0;      ///< Its rise for each tile to the right.
};

/// An upright face within `detectionRayLength` of a side of the box.
struct WallContact {
  double distance = 0;
  bool touching = false;
  Point speed{};
  bool hazardAhead = false;  ///< A hop over its top would end in a hazard, so a climb stops here.
};

/// Collision for one character. `side` is 1 or -1. A copy must be free to move without changing the game, since the
/// motor runs one ahead to see whether a press will be served by a landing.
template <class B>
concept Body = std::copy_constructible<B> &&
    requires(B body, const B& seen, Character& character, const Nudges& nudges, int side, Side way, double lowered) {
  { seen.ground(character) } -> std::same_as<GroundContact>;
  { seen.wall(character, side) } -> std::same_as<std::optional<WallContact>>;
  /// Whether something stops the box from going that way. What a nudge gets past does not.
  { seen.blocked(character, way, nudges) } -> std::same_as<bool>;
  /// Whether the box would be free and safe, were it shorter than standing by `lowered`.
  { seen.fits(character, lowered) } -> std::same_as<bool>;
  /// Moves the box by one tick of its speed, sliding along what it meets. It returns what that caused.
  { body.move(character, nudges) } -> std::same_as<Events>;
};

/// A body with ground that is not firm. It puts the feet just below that, and returns the number of a platform that
/// must be ignored for a while, or -1.
template <class B>
concept BodyWithPlanks = requires(B body, Character& character) {
  { body.dropThrough(character) } -> std::same_as<int>;
};

struct LadderContact {
  double x = 0;    ///< Of its middle.
  double top = 0;  ///< It may be given as lower, if that is further than the character can climb in a tick.
};

/// A body with ladders, whose tops are ground that is not firm. It gives the one that the box is at, or with `below`,
/// the one that goes down from its feet.
template <class B>
concept BodyWithLadders = BodyWithPlanks<B> && requires(const B& body, const Character& character, bool below) {
  { body.hasLadders() } -> std::same_as<bool>;
  { body.ladder(character, below) } -> std::same_as<std::optional<LadderContact>>;
};

/// The top corner of a wall.
struct LedgeContact {
  double distance = 0;
  double top = 0;  ///< Above the feet.
  Point speed{};
  bool hasRoom = false;  ///< The box can hang, climb up and stand there, and touch no hazard.
};

/// A body that finds ledges. It gives the highest that the character faces and touches, from its feet up to
/// `ledgeReach` above its head.
template <class B>
concept BodyWithLedges = Body<B> && requires(const B& body, const Character& character) {
  { body.ledge(character) } -> std::same_as<std::optional<LedgeContact>>;
};

/// A body in a world that moves. `look` begins a tick, and is called again if the box changes size. `wait` ends it, and
/// may carry, push or kill the character.
template <class B>
concept BodyInTime = requires(B body, Character& character, const Nudges& nudges) {
  body.look(character);
  { body.wait(character, nudges) } -> std::same_as<Events>;
};

}  // namespace coyote
