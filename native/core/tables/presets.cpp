// The presets are part of link format 1: see docs/formats.md before changing one.
#include <array>

#include "games.hpp"

namespace coyote {
namespace {

constexpr Parameters articlePreset{
#define COYOTE_PARAMETER(type, key, name, initial, article, ...) .key = (article),
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
};

constexpr Parameters tightPreset{
    .moveClamp = 11.25,
    .acceleration = 125,
    .deAcceleration = 125,
    .turnFactor = 1,
    .airAcceleration = 0.65,
    .airBraking = 0.65,
    .momentumFade = 35,
    .jumpHeight = 13.1,
    .jumpEndEarlyGravityModifier = 1,
    .jumpHoldTime = 0.2,
    .jumpBoost = 5,
    .airJumps = 0,
    .airJumpSpeed = 13,
    .minFallSpeed = 112,
    .fallGravity = 1,
    .fallClamp = -20,
    .fastFall = 1.5,
    .jumpApexThreshold = 5,
    .maxFallSpeed = 112,
    .apexHangGravity = 0.5,
    .apexBonus = 0,
    .apexSpeedBonus = 0,
    .jumpBuffer = 0.08,
    .cornerNudge = 0.5,
    .wallSlideSpeed = 3,
    .wallJumpSpeedY = 13.1,
    .wallJumpSpeedX = 16,
    .wallJumpLockTime = 0.16,
    .dashSpeed = 30,
    .dashExitSpeed = 18,
    .detectionRayLength = 0.35,
    .springSpeed = 42,
};

constexpr Parameters floatyPreset{
    .moveClamp = 8,
    .acceleration = 40,
    .deAcceleration = 35,
    .airAcceleration = 0.9,
    .airBraking = 0.3,
    .momentumFade = 18,
    .jumpHeight = 13.5,
    .jumpEndEarlyGravityModifier = 2.2,
    .jumpBoost = 0.5,
    .airJumps = 2,
    .airJumpSpeed = 10.5,
    .minFallSpeed = 25,
    .fallGravity = 0.8,
    .fallClamp = -9,
    .fastFall = 2.2,
    .jumpApexThreshold = 4,
    .maxFallSpeed = 18,
    .apexSpeedBonus = 1.5,
    .coyoteTimeThreshold = 0.18,
    .jumpBuffer = 0.15,
    .wallSlideSpeed = 2,
    .wallJumpSpeedY = 12,
    .wallJumpSpeedX = 8,
    .dashSpeed = 18,
    .dashTime = 0.24,
    .dashExitSpeed = 8,
    .springSpeed = 21,
};

constexpr Parameters heavyPreset{
    .moveClamp = 10,
    .acceleration = 32,
    .deAcceleration = 55,
    .turnFactor = 1.3,
    .airAcceleration = 0.45,
    .airBraking = 0.15,
    .jumpHeight = 28,
    .jumpEndEarlyGravityModifier = 1.8,
    .jumpHoldTime = 0,
    .jumpBoost = 0,
    .airJumpSpeed = 22,
    .minFallSpeed = 115,
    .fallGravity = 1.6,
    .fallClamp = -50,
    .maxFallSpeed = 130,
    .apexHangGravity = 1,
    .apexSpeedBonus = 0,
    .wallSlideSpeed = 9,
    .wallJumpSpeedY = 25,
    .wallJumpSpeedX = 10,
    .dashSpeed = 32,
    .dashTime = 0.12,
    .dashCooldown = 0.5,
    .extentsX = 0.48,
    .extentsY = 0.48,
    .springSpeed = 44,
};

constexpr Parameters slipperyPreset{
    .moveClamp = 16,
    .acceleration = 22,
    .deAcceleration = 6,
    .turnFactor = 1.1,
    .airAcceleration = 1.2,
    .airBraking = 0.3,
    .momentumFade = 6,
    .jumpBoost = 0.5,
    .wallSlideSpeed = 10,
    .dashExitSpeed = 18,
};

constexpr Parameters retroPreset{
    .moveClamp = 8,
    .acceleration = 1000,
    .deAcceleration = 1000,
    .airAcceleration = 1,
    .airBraking = 1,
    .keepMomentum = false,
    .analogSpeed = false,
    .jumpHeight = 20,
    .jumpEndEarlyGravityModifier = 8,
    .jumpHoldTime = 0,
    .jumpBoost = 0,
    .airJumps = 0,
    .minFallSpeed = 56,
    .fallGravity = 1,
    .fastFall = 1,
    .jumpApexThreshold = 0,
    .coyoteTimeThreshold = 0,
    .jumpBuffer = 0,
    .ledgeNudge = 0,
    .cornerNudge = 0,
    .wallJump = false,
    .dashes = 0,
};

constexpr Parameters plainPreset = [] {
  Parameters p = games::bare(60, 0.84, 0.92);
  p.moveClamp = 9;
  p.acceleration = p.deAcceleration = 2000;
  p.jumpHeight = 20;
  p.fallClamp = -200;
  p.ladders = false;
  p.platformCarry = p.platformLift = 0;
  return p;
}();

constexpr std::array allPresets{
    Preset{"default", "Quick, springy and forgiving, with an air jump, a wall jump and a dash.", {}},
    Preset{"article", "The article's controller exactly, faults included: huge jumps, rays and the stepped mover.",
           articlePreset},
    Preset{"tight",
           "In Celeste's manner: stops at once, rises for as long as you hold, and dashes instead of jumping twice.",
           tightPreset},
    Preset{"floaty", "Low gravity and long, drifting arcs, with two air jumps to change your mind.", floatyPreset},
    Preset{"heavy", "Slow to start, committed in the air, and down like a stone.", heavyPreset},
    Preset{"slippery", "On ice: fast once it gets going, and in no hurry to stop or turn.", slipperyPreset},
    Preset{"retro", "Full speed or none, and no forgiveness at all. Try it to feel what the assists are for.",
           retroPreset},
    Preset{"plain", "As a first script moves: constant gravity, and no assist or ability. A match starts from it.",
           plainPreset},
    Preset{"celeste", "Like Celeste: an eight-way dash, jumps out of it, and climbing that tires.", games::celeste,
           "summit", 8},
    Preset{"mario", "Like Super Mario Bros.: slow to start and stop, with a run button and a higher running jump.",
           games::mario, "meadow", 16},
    Preset{"hollow-knight", "Like Hollow Knight: instant steering, a jump that stops when let go, and a level dash.",
           games::hollowKnight, "caverns", 64},
    Preset{"mega-man", "Like Mega Man 2: a first small step, then one speed, and ladders.", games::megaMan, "factory",
           16},
    Preset{"sonic", "Like Sonic the Hedgehog: slow to build up a great speed, which hills give and take.", games::sonic,
           "hills", 16},
    Preset{"meat-boy", "Like Super Meat Boy: fast, with long jumps, a dead stop and sticky walls.", games::meatBoy,
           "shafts", 16},
};

}  // namespace

std::span<const Preset> presets() { return allPresets; }

const Preset* findPreset(std::string_view name) {
  for (const Preset& preset : allPresets) {
    if (name == preset.name) return &preset;
  }
  return nullptr;
}

}  // namespace coyote
