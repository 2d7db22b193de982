#include "actor.hpp"

#include "motor/climb.hpp"
#include "motor/pose.hpp"
#include "motor/pound.hpp"

namespace coyote::render {

void Actor::cut(const Rules& rules, const State& state) {
  state_ = state;
  observe(rules, state);
  stretch_ = 0;
  look_ = state.facing;
  lowered_ = state.lowered;
}

void Actor::observe(const Rules& rules, const State& state) {
  const bool teleported = (state.events & event::respawned) != 0;
  before_ = teleported ? Point{state.x, state.y} : Point{state_.x, state_.y};
  if ((state.events & event::landed) != 0) stretch_ = std::max(state_.vy / 60, -0.42);
  if ((state.events & (event::anyJump | event::sprung)) != 0) stretch_ = 0.34;
  if (state.dashing()) stretch_ = state.dash.x == 0 ? 0.3 : -0.25;
  if (state.arc.windUp != WindUp::none) stretch_ = -0.3;
  if (state.arc.windUp == WindUp::none && state_.arc.windUp != WindUp::none) stretch_ = 0.34;
  if (state.mode == Mode::pound) stretch_ = motor::isPlunging(state) ? 0.3 : -0.3;
  if (state_.stomp.isDue) stretch_ = 0.34;
  if (teleported) stretch_ = -0.5;
  if (state.grounded) stride_ += state.vx * rules.dt * 0.45;
  if (state.mode == Mode::ladder) stride_ += state.vy * rules.dt * 0.6;
  if (state.mode == Mode::climb) stride_ += state.climb.speed * rules.dt * 0.7;
  if (motor::poseOf(state) == Pose::swim) stride_ += (magnitude(state.vx) + magnitude(state.vy)) * rules.dt * 0.35;
  lip_ = state.ledge.stage == LedgeStage::hanging ? state.y + rules.extentsY : lip_ + state.liftY * rules.dt;
  state_ = state;
  stamina_ = motor::staminaLeft(rules, state);
  running_ = rules.runButton && state.run.buttonTicksLeft > 0;
  half_ = {rules.extentsX, rules.extentsY};
  topSpeed_ = std::max(rules.topSpeed, 1.0);
  dashSpent_ = rules.dashes > 0 && state.dashesUsed >= rules.dashes;
}

bool Actor::animate(double seconds) {
  bool changing = false;
  const auto ease = [&](double& value, double target, double rate) {
    value += (target - value) * std::min(seconds * rate, 1.0);
    changing |= magnitude(target - value) > 0.004;
  };
  const bool holdsOn = state_.mode == Mode::climb || state_.mode == Mode::ladder || state_.mode == Mode::ledge;
  ease(lowered_, state_.lowered, 30);
  ease(stretch_, state_.grounded || state_.wall.sliding || holdsOn ? 0 : std::min(magnitude(state_.vy) / 200, 0.14),
       13);
  ease(lean_, holdsOn ? 0 : std::clamp(state_.vx / topSpeed_, -1.4, 1.4), 14);
  ease(look_, state_.mode == Mode::ladder ? 0 : state_.wall.sliding ? -state_.wall.side : state_.facing, 22);
  return changing;
}

Figure Actor::figureAt(const Settings& settings, double alpha) const {
  const double amount = settings.reducedMotion ? 0 : 1;
  const double tall = std::clamp(1 + stretch_ * settings.squash * amount, 0.35, 2.0);
  return {.feet = {placeAt(alpha).x, placeAt(alpha).y - half_.y},
          .half = half_,
          .size = {half_.x * (1 + (1 / tall - 1) * 0.8), std::max(half_.y - lowered_ / 2, half_.y / 10) * tall},
          .tall = tall,
          .shear = lean_ * 0.16 * settings.lean * amount,
          .facing = state_.facing,
          .stride = stride_,
          .pose = motor::poseOf(state_)};
}

void Actor::draw(const Painter& painter, const Settings& settings, double alpha, bool ghost) const {
  const Figure figure = figureAt(settings, alpha);
  const Point size = figure.size;
  const Point feet = figure.feet;
  const double shear = figure.shear;
  const Colour fur = settings.palette.fur;
  const Colour furDark = settings.palette.furDark;
  const double unit = std::min(half_.x, half_.y - lowered_ / 4);
  // Across is -1 to 1 over the box, and up is 0 to 2.
  const auto at = [&](double across, double up) {
    return Point{feet.x + across * size.x + up * size.y * shear, feet.y + up * size.y};
  };
  const auto tint = [&](Colour colour) {
    return ghost ? faded(mixed(colour, settings.palette.ghostFur, 0.75), 0.55) : colour;
  };
  const auto blob = [&](double across, double up, Point half, Colour colour) {
    painter.rounded(at(across, up), half, half, tint(colour), shear);
  };
  const Colour rested = dashSpent_ ? mixed(fur, furSpent, 0.75) : fur;
  const Colour coat = stamina_ < motor::tiredShare ? mixed(rested, rayHit, 0.6) : rested;
  const bool onLadder = state_.mode == Mode::ladder;
  const bool onWall = state_.mode == Mode::climb;
  const bool hangs = figure.pose == Pose::ledge;
  const bool glides = figure.pose == Pose::glide;
  const bool pounds = figure.pose == Pose::pound;
  const bool swims = figure.pose == Pose::swim;
  // Ears lie back in a run, a crouch, a slide or a swim.
  const double sweep = running_ || swims || state_.lowered > 0 || state_.dash.sliding ? 0.5 * look_ : 0;

  if (glides) {
    // A canopy, on two lines.
    for (const double side : {-1.0, 1.0}) painter.line(at(side, 1.6), at(side * 1.7, 3.05), 0.04, tint(furDark));
    painter.shape({at(-1.9, 3), at(-1.4, 3.55), at(-0.5, 3.85), at(0.5, 3.85), at(1.4, 3.55), at(1.9, 3)},
                  tint(furDark));
    painter.shape({at(-0.65, 3.06), at(-0.35, 3.79), at(0.35, 3.79), at(0.65, 3.06)}, tint(cream));
  }
  if (motor::isPlunging(state_)) {
    for (const double side : {-1.2, 0.0, 1.2})
      painter.line(at(side, 3 - magnitude(side)), at(side, 4.2 - magnitude(side)), 0.05, tint(faded(coat, 0.6)));
  }

  const double wag = hangs    ? -1.1
                     : pounds ? 0.9
                     : swims  ? 0.3 * wave(stride_) - 0.3
                              : std::clamp(-state_.vy / 40, -0.45, 0.6);
  const auto tail = [&](double out, double up) { return at(-look_ * (0.8 + out), 0.55 + up + out * (0.45 + wag)); };
  painter.shape({tail(0, -0.12), tail(0.55, -0.36), tail(1.05, 0.05), tail(0.5, 0.32), tail(0, 0.18)}, tint(furDark));
  painter.shape({tail(0.76, -0.19), tail(1.05, 0.05), tail(0.72, 0.21)}, tint(cream));

  for (const double side : {-1.0, 1.0}) {
    const double base = side * 0.52 + look_ * 0.08;
    const double tip = base + side * (glides || pounds ? 0.55 : 0.16) - lean_ * 0.14 - sweep;
    painter.shape({at(base - 0.4, 1.75), at(base + 0.4, 1.75), at(tip, 2.72)}, tint(coat));
    painter.shape({at(base - 0.18, 1.9), at(base + 0.18, 1.9), at(tip - side * 0.03, 2.42)}, tint(furDark));
    const double pace =
        (state_.grounded && state_.vx != 0) || onLadder || onWall || swims ? wave(stride_ + side * 0.25) : 0;
    // Feet are thrown out in a pound, kick behind in a swim, and dangle from a ledge or a canopy.
    const Point foot = pounds  ? Point{side * 1.05, 0.4}
                       : swims ? Point{side * 0.3 - look_ * 0.65, 0.12}
                               : Point{side * 0.48, hangs || glides ? 0.02 : 0.17};
    blob(foot.x + pace * 0.22, foot.y + std::max(pace, 0.0) * 0.12, {size.x * 0.3, size.y * 0.17}, furDark);
  }
  painter.rounded(at(0, 1.08), {size.x, size.y * 0.92},
                  {std::min(unit * 0.6, size.x), std::min(unit * 0.6, size.y * 0.9)}, tint(coat), shear);

  // Paws go hand over hand: on both rails of a ladder, or on the wall ahead.
  for (const double side : {-1.0, 1.0}) {
    const double reach = 0.22 * wave(stride_ - side * 0.25);
    if (onLadder) blob(side * 0.98, 1.5 + reach, {unit * 0.26, unit * 0.26}, furDark);
    if (onWall) blob(look_, 0.95 + side * 0.62 + reach, {unit * 0.26, unit * 0.24}, furDark);
    const Point paw{unit * 0.26, unit * 0.22};
    if (hangs) blob(look_ * (1.1 + side * 0.22), std::clamp((lip_ - feet.y) / size.y, 0.1, 2.0) + 0.08, paw, furDark);
    if (glides) blob(side * 1.02, 1.65, paw, furDark);
    if (swims) blob(look_ * (1.05 + reach), 0.45 + 0.2 * wave(stride_ + 0.25 - side * 0.25), paw, furDark);
  }
  if (stamina_ < 1 && !ghost) {
    const Point left{feet.x - 0.45, at(0, 2.72).y + 0.14};
    painter.rectangle(left.x - 0.03, left.y - 0.03, left.x + 0.93, left.y + 0.13, faded(eye, 0.6));
    painter.rectangle(left.x, left.y, left.x + 0.9 * stamina_, left.y + 0.1,
                      stamina_ < motor::tiredShare ? rayHit : ledgeMark);
  }
  if (onLadder) {
    // From behind, there is a tail and no face.
    blob(0, 0.5, {size.x * 0.3, size.y * 0.5}, furDark);
    blob(0, 0.16, {size.x * 0.22, size.y * 0.2}, cream);
    return;
  }
  const double glance = hangs ? 0.16 : std::clamp(state_.vy / 120, -0.12, 0.12);
  blob(look_ * 0.42, 0.76 + glance, {size.x * 0.56, size.y * 0.36}, cream);
  blob(look_ * 0.76, 0.93 + glance, {unit * 0.17, unit * 0.13}, eye);
  const double open = stretch_ < -0.15 || pounds || state_.knockback.ticksLeft > 0 ? 0.06 : 0.21;
  for (const double side : {-1.0, 1.0}) blob(look_ * 0.3 + side * 0.36, 1.38 + glance, {unit * 0.12, unit * open}, eye);
}

}  // namespace coyote::render
