#pragma once

#include "pace.hpp"

namespace coyote::motor {

/// How much shorter than standing a crouch is.
[[nodiscard]] inline double crouchDepth(const Rules& rules) {
  return rules.crouch ? 2 * rules.extentsY * (1 - rules.crouchHeightFactor) : 0;
}

/// The box grows again only where it fits.
template <Body B>
COYOTE_RARE void crouchOrStand(const Rules& rules, B& body, const FrameInput& input, Character& character,
                               Events& events) {
  const bool ducks = character.mode == Mode::free && holdsDown(input) && (character.grounded || character.lowered > 0);
  const double wanted = ducks || character.dash.sliding ? crouchDepth(rules) : 0;
  if (wanted > character.lowered || (wanted < character.lowered && body.fits(character, wanted))) {
    if (character.lowered == 0) events |= event::crouched;
    character.lowered = wanted;
    if constexpr (BodyInTime<B>) body.look(character);
  }
  character.crouch.cramped = rules.hasEdition(3) && character.lowered > 0 && !body.fits(character, 0);
}

inline void paceCrouched(const Rules& rules, const FrameInput& input, Pace& pace) {
  // A character with no room to stand can always creep out.
  constexpr double leastCreep = 0.3;
  const double share = holdsDown(input) ? rules.crawlSpeedFactor : std::max(rules.crawlSpeedFactor, leastCreep);
  pace.braking *= rules.crouchBrakingFactor;
  if (share == 0) pace.x = 0;
  if (pace.x != 0) pace.top *= share;
}

}  // namespace coyote::motor
