#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace coyote {

/// What happened in a tick, as a set of `event::` bits.
using Events = std::uint32_t;

namespace event {
inline constexpr Events groundJump = 1U << 0U;
inline constexpr Events coyoteJump = 1U << 1U;
inline constexpr Events wallJump = 1U << 2U;
inline constexpr Events airJump = 1U << 3U;
inline constexpr Events buffered = 1U << 4U;  ///< Beside a jump whose press came on an earlier tick.
inline constexpr Events landed = 1U << 5U;
inline constexpr Events ledgeNudge = 1U << 6U;
inline constexpr Events cornerNudge = 1U << 7U;
inline constexpr Events articleNudge = 1U << 8U;
inline constexpr Events dashed = 1U << 9U;
inline constexpr Events dropped = 1U << 10U;
inline constexpr Events sprung = 1U << 11U;
inline constexpr Events checkpoint = 1U << 12U;
inline constexpr Events finished = 1U << 13U;
inline constexpr Events died = 1U << 14U;
inline constexpr Events respawned = 1U << 15U;
inline constexpr Events anyJump = groundJump | coyoteJump | wallJump | airJump;
/// In the order of their bits.
inline constexpr std::array names{"groundJump", "coyoteJump",  "wallJump",     "airJump",  "buffered", "landed",
                                  "ledgeNudge", "cornerNudge", "articleNudge", "dashed",   "dropped",  "sprung",
                                  "checkpoint", "finished",    "died",         "respawned"};
}  // namespace event

/// A count of ticks that stops at `longAgo`, which is beyond every window.
using Timer = std::int16_t;
inline constexpr Timer longAgo = 1000;

/// The part of the state that a respawn starts afresh.
struct Character {
  double x = 0;  ///< The centre of the box, in tiles.
  double y = 0;
  double vx = 0;  ///< The controller's speeds, in tiles/s.
  double vy = 0;
  double observedVy = 0;  ///< The last tick's real displacement over its length.
  double apex = 0;        ///< 1 at the top of a jump, fading to 0 at the apex threshold.
  double liftX = 0;       ///< The speed of the platform last stood on or touched, which a jump takes.
  double liftY = 0;

  Timer ticksSincePress = longAgo;
  Timer ticksSinceGround = longAgo;
  Timer ticksSinceWall = longAgo;
  Timer holdTicksLeft = 0;
  Timer lockTicksLeft = 0;
  Timer dashTicksLeft = 0;
  Timer cooldownTicksLeft = 0;
  Timer dropTicksLeft = 0;
  std::int16_t droppedPlatform = -1;  ///< The one-way platform that is ignored while `dropTicksLeft` runs.

  std::int16_t facing = 1;
  std::int16_t wallSide = 0;   ///< The side of the last wall in reach.
  std::int16_t pushedOff = 0;  ///< The side of the wall just jumped from, until the character turns back.
  std::int16_t dashX = 0;      ///< With `dashY`, the direction of the dash. Both are 0 outside one.
  std::int16_t dashY = 0;
  std::int16_t airJumpsUsed = 0;
  std::int16_t dashesUsed = 0;

  bool grounded = false;  ///< As sensed at the start of the last tick.
  bool wallSliding = false;
  bool coyoteAvailable = false;
  bool pressSpent = false;
  bool jumpHeld = false;
  bool jumpCut = true;
  bool launched = false;  ///< Rising from a dash or spring, which letting go of jump does not cut.

  [[nodiscard]] constexpr bool dashing() const { return dashX != 0 || dashY != 0; }
};

/// Everything that changes between ticks. It is a small value: copy it to save it.
struct State : Character {
  double tick = 0;
  double clock = 0;     ///< The platforms' time in ticks. It is `tick` unless the tick rate has changed.
  double runTicks = 0;  ///< From the first input to the goal.
  std::int32_t deaths = 0;
  std::int16_t checkpointColumn = -1;
  std::int16_t checkpointRow = -1;
  Events events = 0;  ///< Of the last tick.
  bool finished = false;
};

/// A state as plain numbers, with no padding and no dependence on the compiler's layout.
using SavedState = std::array<double, 39>;

[[nodiscard]] SavedState save(const State& state);
/// Nothing if the numbers are not a saved state.
[[nodiscard]] std::optional<State> load(std::span<const double> saved);
/// Equal for equal states, on every platform.
[[nodiscard]] std::uint64_t hash(const State& state);

}  // namespace coyote
