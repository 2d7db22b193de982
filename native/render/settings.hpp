#pragma once

#include "palette.hpp"

namespace coyote::render {

/// How a run is shown. None of it affects the run. The page has the defaults and ranges.
struct Settings {
  double zoom = 1;
  double damping = 0;    ///< Seconds for the camera to cover about two thirds of the way.
  double lookAhead = 0;  ///< Seconds of running that the camera leads by.
  double facingOffset = 0;
  double offsetX = 0;
  double offsetY = 0;
  double deadZoneWidth = 0;
  double deadZoneHeight = 0;
  double roomTime = 0;  ///< Seconds to move from one room to the next.
  double shake = 0;
  double squash = 0;
  double lean = 0;
  double dust = 0;
  double trail = 0;  ///< Seconds of motion.
  Palette palette = day;
  bool platformSnap = false;
  bool flat = false;        ///< Outlined shapes on a bare sky, in place of a landscape.
  bool hideActors = false;  ///< While the page draws them itself.
  bool reducedMotion = false;
  bool showBox = false;
  bool showRays = false;
  bool showNext = false;
  bool showTrail = false;
  bool showCamera = false;
};

}  // namespace coyote::render
