#pragma once

#include "camera.hpp"
#include "coyote/controller.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

/// The box, its rays and its next position, as the settings ask, around the drawn `centre`.
void drawOverlays(const Painter& painter, const Palette& palette, const Settings& settings, const Setup& setup,
                  const State& state, Point centre);

/// The rooms, the dead zone, the ground that the camera has snapped to, and where it aims and is.
void drawCameraRules(const Painter& painter, const Settings& settings, const World& world, const Guides& guides);

}  // namespace coyote::render
