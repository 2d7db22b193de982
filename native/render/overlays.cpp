#include "overlays.hpp"

#include "body/rays.hpp"

namespace coyote::render {
namespace {

/// The line is inside `sides`.
void drawFrame(const Painter& painter, const Sides& sides, double width, Colour colour) {
  const auto& [left, right, bottom, top] = sides;
  painter.rectangle(left, bottom, right, bottom + width, colour);
  painter.rectangle(left, top - width, right, top, colour);
  painter.rectangle(left, bottom, left + width, top, colour);
  painter.rectangle(right - width, bottom, right, top, colour);
}

void drawOutline(const Painter& painter, const Rules& rules, Point centre, double lowered, Colour colour) {
  const Sides box{centre.x - rules.extentsX, centre.x + rules.extentsX, centre.y - rules.extentsY,
                  centre.y + rules.extentsY - lowered};
  drawFrame(painter, box, std::max(0.035, 1 / painter.viewport().scale), colour);
}

}  // namespace

void drawOverlays(const Painter& painter, const Palette& palette, const Settings& settings, const Setup& setup,
                  const State& state, Point centre) {
  const Rules& rules = setup.rules;
  if (settings.showNext)
    drawOutline(painter, rules, {centre.x + state.vx * rules.dt, centre.y + state.vy * rules.dt}, state.lowered,
                bufferMark);
  if (settings.showBox) drawOutline(painter, rules, centre, state.lowered, palette.ink);
  if (!settings.showRays) return;
  const Scene scene(setup.level, rules, state);
  for (const Side side : {Side::below, Side::above, Side::left, Side::right}) {
    for (int index = 0; index < rules.detectorCount; ++index) {
      const bool hits = rayHits(scene, rayOf(rules, {state.x, state.y}, side, index), side);
      const Ray drawn = rayOf(rules, centre, side, index);
      painter.line(drawn.from, drawn.to, hits ? 0.06 : 0.04, hits ? rayHit : palette.ink);
    }
  }
}

void drawCameraRules(const Painter& painter, const Settings& settings, const World& world, const Guides& guides) {
  const Viewport& view = painter.viewport();
  const Rules& rules = world.setup().rules;
  const double width = std::max(0.07, 1.5 / view.scale);
  for (const Rectangle& room : world.level().notes.rooms) drawFrame(painter, sidesOf(room), width, cornerMark);
  if (settings.platformSnap) {
    const double feet = guides.ground - rules.extentsY;
    painter.rectangle(view.left(), feet - width, view.right(), feet + width, ledgeMark);
  }
  // It holds the character's centre, and is drawn around the box, so that the box is seen to push it.
  const Sides zone{guides.deadZone.left - rules.extentsX, guides.deadZone.right + rules.extentsX,
                   guides.deadZone.bottom - rules.extentsY, guides.deadZone.top + rules.extentsY};
  painter.rectangle(zone.left, zone.bottom, zone.right, zone.top, faded(bufferMark, 0.12));
  drawFrame(painter, zone, width, bufferMark);
  painter.line(guides.anchor, guides.aim, width, coyoteMark);
  painter.disc(guides.aim, 3 * width, coyoteMark);
  const auto [x, y] = view.centre;
  painter.line({x - 0.5, y}, {x + 0.5, y}, width, settings.palette.ink);
  painter.line({x, y - 0.5}, {x, y + 0.5}, width, settings.palette.ink);
}

}  // namespace coyote::render
