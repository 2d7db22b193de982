#include "tracker.hpp"

namespace coyote::track {
namespace {

/// The character is shrunk to about this many pixels a side, and the whole picture to at most this many in all.
constexpr double characterSide = 20;
constexpr double mostPixels = 250'000;

int nearFactorFor(Point size) {
  const int factor = nearest(std::sqrt(size.x * size.y) / characterSide);
  return std::max(std::min(factor, static_cast<int>(std::min(size.x, size.y) / 4)), 1);
}

}  // namespace

Tracker::Tracker(int width, int height, Point corner, Point size)
    : corner_(corner),
      size_(size),
      nearFactor_(nearFactorFor(size)),
      farFactor_(static_cast<int>(std::ceil(std::sqrt(width * height / mostPixels)))),
      frame_(width, height),
      near_(width / nearFactor_, height / nearFactor_, Character::marginFor(size * (1.0 / nearFactor_))),
      far_(width / farFactor_, height / farFactor_),
      grey_(width / farFactor_, height / farFactor_) {}

Sighting Tracker::next() {
  shrink(frame_, nearFactor_, near_);
  const bool isOwnSize = farFactor_ != nearFactor_ && farFactor_ > 1;
  if (isOwnSize) shrink(frame_, farFactor_, far_);
  toGrey(isOwnSize ? far_ : farFactor_ == 1 ? frame_ : near_, grey_);
  camera_.follow(grey_);
  const Point camera = camera_.place() * farFactor_;
  const double toNear = 1.0 / nearFactor_;
  if (character_)
    character_->follow(near_, camera * toNear);
  else
    character_.emplace(near_, (corner_ + size_ * 0.5) * toNear, size_ * toNear);
  const Point centre = character_->centre() * nearFactor_;
  const double toFar = 1.0 / farFactor_;
  camera_.survey(grey_, Area::around(centre * toFar, size_ * toFar), character_->isStanding());
  return {centre, camera, character_->isLost(), character_->isRepeat()};
}

}  // namespace coyote::track
