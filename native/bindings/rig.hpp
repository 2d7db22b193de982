// What the game module keeps for a character beside its world, which is swapped for another when the spawn moves.
#pragma once

#include "../render/actor.hpp"
#include "../render/camera.hpp"
#include "coyote/overrides.hpp"
#include "handle.hpp"

namespace coyote::bindings {

struct Rig {
  /// Call it after a tick, a death or a respawn.
  void observe(const World& world) {
    actor.observe(world.setup().rules, world.state());
    camera.observe(before, world.state(), settings);
  }

  NamedModifiers modifiers;
  State before;  ///< As the last tick began.
  render::Actor actor;
  render::Camera camera;
  render::Settings settings;
};

}  // namespace coyote::bindings
