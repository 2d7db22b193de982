#pragma once

#include "ground.hpp"
#include "modes.hpp"

namespace coyote::motor {

/// Takes hold of a ladder, climbs it, or steps off at either end.
template <BodyWithLadders B>
COYOTE_RARE void climbLadder(const Rules& rules, B& body, const GroundContact& ground, const FrameInput& input,
                             Character& character, Events& events) {
  const bool isOn = character.mode == Mode::ladder;
  const bool mayTake = character.mode == Mode::free && (holdsUp(input) || holdsDown(input)) &&
                       character.ladder.regrabTicksLeft == 0 && character.lowered == 0 &&
                       character.arc.windUp == WindUp::none;
  if (!isOn && !mayTake) return;
  const bool descends = character.grounded && holdsDown(input);
  const bool wants = rules.ladders && (!character.grounded || holdsUp(input) || descends);
  const std::optional<LadderContact> ladder = wants ? body.ladder(character, descends) : std::nullopt;
  if (!ladder) {
    if (!isOn) return;
    enter(Mode::free, rules, character);
    character.vx = 0;
    character.vy = std::min(character.vy, 0.0);
    return;
  }
  if (!isOn) events |= event::tookLadder;
  enter(Mode::ladder, rules, character);
  character.airJumpsUsed = character.dashesUsed = 0;
  character.staminaUsed = 0;
  character.ground.coyoteAvailable = character.ground.coyoteAvailable && character.grounded;

  // It moves to the middle, and stops with its feet on the top.
  const double toTop = ladder->top - toTiles(rules.boxOf(character).bottom);
  const double across = std::max(rules.topSpeed, 1.0);
  character.vx = std::clamp((ladder->x - character.x) * rules.tickRate, -across, across);
  character.carriedX = 0;
  character.vy = holdsUp(input) ? std::min(rules.ladderUpSpeed, toTop * rules.tickRate) : 0;
  if (holdsDown(input) && !(descends && ground.firm)) character.vy = -rules.ladderDownSpeed;
  if (descends && !ground.firm) {
    sinkThroughGround(rules, body, character);
    events |= event::dropped;
  }
}

}  // namespace coyote::motor
