#include "effects.hpp"

namespace coyote::render {
namespace {

constexpr double particleSeconds = 0.45;

Colour markFor(Events events) {
  if ((events & event::coyoteJump) != 0) return coyoteMark;
  if ((events & event::buffered) != 0) return bufferMark;
  if ((events & event::ledgeNudge) != 0) return ledgeMark;
  return (events & (event::cornerNudge | event::articleNudge)) != 0 ? cornerMark : 0;
}

}  // namespace

void Particles::burst(double count, Point place, Point drift, double spread, Colour colour) {
  // A count below 1 is a chance.
  for (int left = static_cast<int>(count + noise(next_++, 0)); left > 0; --left) {
    const auto random = [&](int salt) { return noise(next_, salt); };
    const Point speed{drift.x + (2 * random(1) - 1) * spread,
                      drift.y + (2 * random(2) - 1) * spread * (colour == 0 ? 0.3 : 1)};
    ring_[next_ % ring_.size()] = {place, speed, particleSeconds * (0.6 + 0.4 * random(3)), 0.08 + 0.1 * random(4),
                                   colour};
    ++next_;
  }
}

void Particles::observe(const Rules& rules, const State& before, const State& state, const Settings& settings) {
  const double amount = settings.reducedMotion ? 0 : settings.dust;
  const auto happened = [&](Events events) { return (state.events & events) != 0; };
  const Palette& palette = settings.palette;
  const Point centre{before.x, before.y};
  const Point feet{before.x, before.y - rules.extentsY + 0.06};
  const Point flank{before.x + state.wall.side * rules.extentsX, before.y};
  if (happened(event::landed)) burst(amount * std::min(-before.vy / 2.5, 12.0), feet, {0, 1}, 5);
  if (happened(event::groundJump | event::coyoteJump | event::sprung)) burst(amount * 5, feet, {0, 1.2}, 3);
  if (happened(event::airJump)) burst(amount * 8, feet, {0, -2}, 5);
  if (happened(event::wallJump | event::climbJump | event::grabbedWall))
    burst(amount * 6, flank, {-2.0 * state.wall.side, 0}, 2.5);
  if (happened(event::dashJump | event::wallBounce)) burst(amount * 12, feet, {-state.vx / 6, 1}, 4, cream);
  if (happened(event::died)) burst(amount * 22, centre, {}, 10, palette.fur);
  if (happened(event::finished)) burst(amount * 40, centre, {0, 4}, 11, palette.gold);
  if (happened(event::checkpoint)) burst(amount * 12, centre, {0, 3}, 5, palette.flag);
  if (happened(event::collected)) burst(amount * 8, {state.x, state.y}, {0, 3}, 5, palette.gold);
  if (happened(event::refilled)) burst(amount * 12, {state.x, state.y}, {}, 7, palette.refill);
  if (happened(event::stomped)) burst(amount * 14, {state.x, state.y - rules.extentsY}, {0, -1}, 6, palette.danger);
  if (happened(event::pounded)) {
    for (const double side : {-1.0, 1.0}) burst(amount * 10, feet, {side * 9, 1.5}, 5);
  }
  for (const Absence& absence : state.away.all()) {
    if (!happened(event::crumbled) || !absence.isGone || absence.thing >= firstFoeThing ||
        before.away.isGone(absence.thing))
      continue;
    const Box cell = Box::ofCell(absence.thing % Level::maxSide, absence.thing / Level::maxSide);
    burst(amount * 10, cell.centre(), {0, -6}, 3.5, palette.wood);
  }
  const Colour foam = mixed(palette.water, cream, 0.4);
  const bool dives = state.swim.active && !before.swim.active && !happened(event::respawned) && state.tick > 1;
  if (dives || (state.swim.leaping && happened(event::swam))) {
    burst(amount * std::min(5 + magnitude(before.vy), 18.0), centre, {0, 7}, 4, foam);
  } else if (happened(event::swam)) {
    burst(amount * 4, feet, {0, -1}, 2, cream);
  }
  if (state.dashing()) burst(amount * 110 * rules.dt, centre, {}, 1.6, palette.fur);
  if (state.wall.sliding) burst(amount * 16 * rules.dt, flank, {-0.6 * state.wall.side, 1}, 0.6);
  const bool skids = state.vx * state.facing < 0;
  if (state.grounded && magnitude(state.vx) > 3)
    burst(amount * (skids ? 60 : 10) * rules.dt, feet, {skids ? state.vx / 3 : 0, 1}, 1);
}

bool Particles::animate(double seconds) {
  bool alive = false;
  const double drag = std::max(1 - 5 * seconds, 0.0);
  for (Particle& particle : ring_) {
    if (particle.life <= 0) continue;
    alive = true;
    particle.life -= seconds;
    particle.place = {particle.place.x + particle.speed.x * seconds, particle.place.y + particle.speed.y * seconds};
    particle.speed = {particle.speed.x * drag, particle.speed.y * drag};
  }
  return alive;
}

void Particles::draw(const Painter& painter, const Palette& palette) const {
  for (const Particle& particle : ring_) {
    if (particle.life <= 0) continue;
    const double left = particle.life / particleSeconds;
    painter.disc(particle.place, particle.radius * (0.4 + 0.8 * left),
                 faded(particle.colour == 0 ? palette.dust : particle.colour, std::min(1.4 * left, 0.85)));
  }
}

void Trail::add(Point place, Events events, double seconds) {
  const Step& last = ring_[(count_ + ring_.size() - 1) % ring_.size()];
  if (count_ > 0 && last.place.x == place.x && last.place.y == place.y) return;
  time_ += seconds;
  const bool tooSoon = count_ > 0 && time_ - last.time < 1.0 / 90;
  if (!tooSoon || events != 0) ring_[count_++ % ring_.size()] = {place, time_, events};
}

void Trail::draw(const Painter& painter, double seconds, Colour colour, double width, bool marked) const {
  for (const bool marks : {false, true}) {
    for (std::size_t back = 1; back < std::min(count_, ring_.size()); ++back) {
      const Step& step = ring_[(count_ - back) % ring_.size()];
      const Step& before = ring_[(count_ - back - 1) % ring_.size()];
      if (time_ - step.time >= seconds) break;
      const double opacity = std::min(2.5 * (1 - (time_ - step.time) / seconds), 1.0);
      if (!marks && (step.events & event::respawned) == 0)
        painter.line(before.place, step.place, width, faded(colour, opacity));
      if (!marks || !marked || markFor(step.events) == 0) continue;
      painter.disc(before.place, 0.24, faded(cream, opacity));
      painter.disc(before.place, 0.18, faded(markFor(step.events), opacity));
    }
  }
}

}  // namespace coyote::render
