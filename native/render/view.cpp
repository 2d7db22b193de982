#include "view.hpp"

#include "overlays.hpp"
#include "scenery.hpp"
#include "things.hpp"
#include "zones.hpp"

namespace coyote::render {

void View::observe(const World& world) {
  const Rules& rules = world.setup().rules;
  actor_.observe(rules, world.state());
  particles_.observe(rules, last_, world.state(), settings);
  trail.add({world.state().x, world.state().y}, world.state().events, rules.dt);
  camera.observe(last_, world.state(), settings);
  last_ = world.state();
}

void View::cut(const World& world) {
  last_ = world.state();
  actor_.cut(world.setup().rules, last_);
  particles_.clear();
  trail.clear();
  ghostTrail.clear();
  camera.cut();
}

void View::observeGhost(const World& world, bool continuous) {
  if (ghost_ && continuous) {
    ghost_->observe(world.setup().rules, world.state());
  } else {
    ghost_.emplace().cut(world.setup().rules, world.state());
  }
  const State& state = world.state();
  ghostTrail.add({state.x, state.y}, continuous ? state.events : event::respawned, world.setup().rules.dt);
}

void View::hideGhost() {
  ghost_.reset();
  ghostTrail.clear();
}

Figure View::figureAt(double alpha, bool ofGhost) const {
  return (ofGhost && ghost_ ? *ghost_ : actor_).figureAt(settings, alpha);
}

bool View::draw(const World& world, double alpha, double seconds) {
  const Point place = actor_.placeAt(alpha);
  bool busy = camera.follow(world, place, settings, seconds);
  busy |= actor_.animate(seconds);
  busy |= particles_.animate(seconds);
  if (ghost_) busy |= ghost_->animate(seconds);
  if (screen.renderer() == nullptr) return false;

  const Painter painter(screen, camera.viewport());
  const Palette& palette = settings.palette;
  if (settings.flat) {
    drawPaper(painter, palette);
  } else {
    drawSky(painter, palette, !settings.reducedMotion);
  }
  Moment moment(painter, settings, world.setup(), world.state(), alpha);
  drawOpenZones(moment);
  drawFoeTracks(moment);
  drawPlatforms(painter, palette, world.setup(), world.state(), alpha);
  drawTiles(painter, settings, world.level(), world.state());
  drawTileThings(moment);
  drawGroundZones(moment);
  drawThings(painter, palette, world.level());
  drawFoes(moment);
  if (ghost_) {
    ghostTrail.draw(painter, settings.trail, faded(palette.ghostFur, 0.9), 0.09, settings.showTrail);
    trail.draw(painter, settings.trail, faded(palette.fur, 0.9), 0.07, settings.showTrail);
  } else if (settings.showTrail) {
    trail.draw(painter, settings.trail, faded(palette.ink, 0.35), 0.05, true);
  }
  particles_.draw(painter, palette);
  if (ghost_ && !settings.hideActors) ghost_->draw(painter, settings, alpha, true);
  if (!settings.hideActors) actor_.draw(painter, settings, alpha, false);
  drawWaterInFront(moment);
  wasLively_ = moment.isAnimated() || world.state().away.count > 0;
  drawOverlays(painter, palette, settings, world.setup(), world.state(), place);
  if (settings.showCamera) drawCameraRules(painter, settings, world, camera.guides());
  screen.present();
  return busy;
}

}  // namespace coyote::render
