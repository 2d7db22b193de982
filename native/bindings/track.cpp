// Plain exports. The caller has checked the sizes, and writes each frame straight into memory.
#include <emscripten/emscripten.h>

#include <array>
#include <optional>

#include "track/tracker.hpp"

namespace {

std::optional<coyote::track::Tracker> tracker;
std::vector<std::uint8_t> planes;

}  // namespace

/// Gives the place for a frame's pixels.
extern "C" EMSCRIPTEN_KEEPALIVE void* start(int width, int height, float x, float y, float boxWidth, float boxHeight) {
  tracker.emplace(width, height, coyote::track::Point{x, y}, coyote::track::Point{boxWidth, boxHeight});
  return &tracker->frame().at(0, 0);
}

/// Gives the place for a frame that is in planes, which `unpack` turns into pixels.
extern "C" EMSCRIPTEN_KEEPALIVE void* roomForPlanes(std::size_t bytes) {
  planes.resize(bytes + sizeof(v128_t));
  return planes.data();
}

extern "C" EMSCRIPTEN_KEEPALIVE void unpack(bool isInterleaved) {
  coyote::track::fromPlanes(planes.data(), isInterleaved, tracker->frame());
}

extern "C" EMSCRIPTEN_KEEPALIVE const double* next() {
  static std::array<double, 6> numbers;
  const auto [centre, camera, isLost, isRepeat] = tracker->next();
  numbers = {centre.x, centre.y, camera.x, camera.y, isLost ? 1.0 : 0.0, isRepeat ? 1.0 : 0.0};
  return numbers.data();
}
