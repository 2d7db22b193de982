// The playground's squash and camera, for a game that does its own drawing.
#include <emscripten/bind.h>

#include "rig.hpp"

namespace coyote::bindings {
namespace {

/// The factors of the character's width and height after `seconds` more, and then what a crouch does to its height.
Numbers squash(Rig& rig, double amount, double seconds) {
  static std::array<double, 3> factors;
  rig.actor.animate(seconds);
  const render::Figure figure = rig.actor.figureAt({.squash = amount}, 1);
  factors = {figure.size.x / figure.half.x, figure.tall, figure.size.y / figure.half.y / figure.tall};
  return viewOf(factors);
}

/// Goes to the world's state, with no motion from the one before.
void cut(Rig& rig, Address handle) {
  const World& world = at(handle).world();
  rig.actor.cut(world.setup().rules, world.state());
  rig.camera.cut();
}

void setCamera(Rig& rig, const std::string& bytes) {
  const auto [zoom, damping, lookAhead, facingOffset, offsetX, offsetY, zoneWidth, zoneHeight, platformSnap, roomTime,
              shake, reducedMotion] = arrayFrom<std::array<double, 12>>(bytes).front();
  rig.settings = {.zoom = zoom,
                  .damping = damping,
                  .lookAhead = lookAhead,
                  .facingOffset = facingOffset,
                  .offsetX = offsetX,
                  .offsetY = offsetY,
                  .deadZoneWidth = zoneWidth,
                  .deadZoneHeight = zoneHeight,
                  .roomTime = roomTime,
                  .shake = shake,
                  .platformSnap = platformSnap != 0,
                  .reducedMotion = reducedMotion != 0};
}

/// The x and y of the view's centre, and its pixels to a tile. A `scale` above 0 says what those are to be.
Numbers follow(Rig& rig, Address handle, double x, double feet, int width, int height, double scale, double seconds) {
  static std::array<double, 3> view;
  const World& world = at(handle).world();
  const Point target{x, feet + world.parameters().extentsY};
  const render::Viewport& viewport = rig.camera.viewport();
  if (viewport.width != width || viewport.height != height) rig.camera.resize(width, height, 1);
  render::Settings settings = rig.settings;
  if (scale > 0) {
    // The zoom multiplies a scale that depends on the room, so a copy finds that out.
    render::Camera copy = rig.camera;
    copy.cut();
    copy.follow(world, target, {}, 0);
    settings.zoom = scale / copy.viewport().scale;
  }
  rig.camera.follow(world, target, settings, seconds);
  view = {viewport.centre.x, viewport.centre.y, viewport.scale};
  return viewOf(view);
}

}  // namespace

EMSCRIPTEN_BINDINGS(looks) {
  bindByAddress<squash>("squash");
  bindByAddress<cut>("cut");
  bindByAddress<setCamera>("setCamera");
  bindByAddress<follow>("follow");
}

}  // namespace coyote::bindings
