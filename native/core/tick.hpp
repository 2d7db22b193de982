// What the rules of one tick share, and the rules that live outside controller.cpp.
#pragma once

#include "coyote/input.hpp"
#include "coyote/scene.hpp"

namespace coyote {

/// A stick must be tilted this far to count as holding up or down.
inline constexpr double holdThreshold = 0.5;

struct Tick {
  const Rules& rules;
  Scene& scene;
  State& state;
  FrameInput input;
  /// The state's position on the grid. Move the character with `place`, which keeps the two in step.
  mutable Box onGrid = rules.boxAt(state.x, state.y);

  [[nodiscard]] const Box& box() const { return onGrid; }
  [[nodiscard]] bool holdsDown() const { return input.y <= -holdThreshold; }
  [[nodiscard]] bool happened(Events events) const { return (state.events & events) != 0; }
  void place(const Box& at) const {
    state.x = toTiles(at.left + rules.halfWidth);
    state.y = toTiles(at.bottom + rules.halfHeight);
    onGrid = at;
  }
  void place(Point centre) const {
    state.x = centre.x;
    state.y = centre.y;
    onGrid = rules.boxAt(centre.x, centre.y);
  }
};

/// Which sides are blocked.
struct Senses {
  Ground ground;
  bool above = false;
  bool left = false;
  bool right = false;
};

// swept.cpp
/// Moves a free box sideways, up any slope on the way, and down any if it `hugsGround`. Returns the part of
/// `distance` that something blocked.
Fixed slideSideways(const Scene& scene, Box& box, Fixed distance, bool hugsGround);
[[nodiscard]] Ground sweptGround(const Tick& tick);
/// Whether a contact above, or at `side`, stops the box. One that a nudge gets past does not.
[[nodiscard]] bool sweptBlockedAbove(const Tick& tick);
[[nodiscard]] bool sweptBlockedBeside(const Tick& tick, int side);
void moveSwept(const Tick& tick);

// stepped.cpp
[[nodiscard]] Senses senseByRays(const Tick& tick);
void moveStepped(const Tick& tick);

// carry.cpp
/// Moves the platforms, and the box with them. Reports `event::died` if they crush it.
void movePlatforms(const Tick& tick);

// triggers.cpp
/// Applies the spikes, springs, checkpoints and goals in `path`. Returns whether the move ends here.
bool touchTriggers(const Tick& tick, const Box& path);

// walls.cpp
/// Notes a wall within reach of a wall jump, and returns whether the character is holding against one.
bool senseWalls(const Tick& tick);

// dash.cpp
/// Starts, keeps up or ends a dash.
void updateDash(const Tick& tick, const Senses& senses);
void endDash(const Tick& tick);

// run.cpp
void walk(const Tick& tick);
void applyGravity(const Tick& tick);

// jump.cpp
enum class JumpRule : std::uint8_t { none, drop, ground, coyote, wall, air };
void observeJumpButton(const Tick& tick);
/// Which rule takes the pending press.
[[nodiscard]] JumpRule chooseJumpRule(const Tick& tick, const Senses& senses);
void jump(const Tick& tick, const Senses& senses, JumpRule rule);
void cutJump(const Tick& tick);

}  // namespace coyote
