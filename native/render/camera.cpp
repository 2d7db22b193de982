#include "camera.hpp"

namespace coyote::render {
namespace {

/// CSS pixels to a tile: about 30 by 17 tiles, fewer on a small screen, and the whole level if it nearly fits.
double naturalScale(const Level& level, double width, double height) {
  const double usual = std::max(std::min(width / 30, height / 17), std::min({22.0, width / 16, height / 11}));
  const double whole = std::min(width / level.width(), height / level.height());
  return whole >= 0.78 * usual ? std::min(whole, 2.2 * usual) : usual;
}

/// The share of the way to cover in `seconds`. It is close to 1 - exp(-t), at any frame rate.
double easing(double seconds, double damping) {
  if (damping <= 0) return 1;
  const double t = seconds / damping;
  return 1 - 1 / (1 + t + t * t / 2);
}

}  // namespace

void Camera::resize(int width, int height, double pixelRatio) {
  viewport_.width = width;
  viewport_.height = height;
  pixelRatio_ = pixelRatio;
  cut();
}

bool Camera::follow(const Level& level, Point target, double vx, const Settings& settings, double seconds) {
  if (heldScale_ > 0) {
    viewport_.centre = heldCentre_;
    viewport_.scale = heldScale_ * pixelRatio_;
    return false;
  }
  viewport_.scale =
      naturalScale(level, viewport_.width / pixelRatio_, viewport_.height / pixelRatio_) * pixelRatio_ * settings.zoom;
  const Point half{viewport_.width / viewport_.scale / 2, viewport_.height / viewport_.scale / 2};
  const double wantedLead = settings.reducedMotion ? 0 : std::clamp(vx * settings.lookAhead, -half.x / 2, half.x / 2);
  lead_ += (wantedLead - lead_) * (placed_ ? easing(seconds, 0.4) : 1);

  const double margin = std::min(2.0, half.y / 2);
  const double tilesPerPixel = pixelRatio_ / viewport_.scale;
  // Where the view is taller than the level, some of the spare room goes below it.
  const double spare = std::clamp((2 * half.y - level.height()) / 4, 0.0, 3.0);
  const double lowest = half.y - std::max(settings.bottomInset * tilesPerPixel, spare);
  const auto inLevel = [&](Point centre) {
    const double middle = level.width() / 2.0;
    const double play = std::max(middle - half.x + settings.sideInset * tilesPerPixel, 0.0);
    const double highest = std::max({level.height() - half.y, target.y + margin - half.y, lowest});
    return Point{std::clamp(centre.x, middle - play, middle + play), std::clamp(centre.y, lowest, highest)};
  };
  const Point goal = inLevel({target.x + lead_, target.y + half.y / 6 - settings.bottomInset * tilesPerPixel / 2});
  Point& centre = viewport_.centre;
  const double share = placed_ ? easing(seconds, settings.damping) : 1;
  centre = {centre.x + (goal.x - centre.x) * share, centre.y + (goal.y - centre.y) * share};
  // However slow the camera, the character stays in view.
  centre.x = std::clamp(centre.x, goal.x - half.x * 0.45, goal.x + half.x * 0.45);
  centre.y = std::clamp(centre.y, goal.y - half.y * 0.6, goal.y + half.y * 0.6);
  placed_ = true;
  return (magnitude(goal.x - centre.x) + magnitude(goal.y - centre.y) + magnitude(wantedLead - lead_)) *
             viewport_.scale >
         0.4;
}

}  // namespace coyote::render
