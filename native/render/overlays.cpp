#include "overlays.hpp"

#include "body/rays.hpp"

namespace coyote::render {
namespace {

void drawOutline(const Painter& painter, const Rules& rules, Point centre, double lowered, Colour colour) {
  const double left = centre.x - rules.extentsX;
  const double right = centre.x + rules.extentsX;
  const double bottom = centre.y - rules.extentsY;
  const double top = centre.y + rules.extentsY - lowered;
  const double width = std::max(0.035, 1 / painter.viewport().scale);
  painter.rectangle(left, bottom, right, bottom + width, colour);
  painter.rectangle(left, top - width, right, top, colour);
  painter.rectangle(left, bottom, left + width, top, colour);
  painter.rectangle(right - width, bottom, right, top, colour);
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

}  // namespace coyote::render
