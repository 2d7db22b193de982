#include "coyote/level.hpp"

#include <algorithm>
#include <utility>

namespace coyote {
namespace {

int isThing(Tile tile) { return tile == Tile::coin || tile == Tile::refill || tile == Tile::crumbling ? 1 : 0; }

}  // namespace

Level::Level(int width, int height)
    : width_(width), height_(height), tiles_(static_cast<std::size_t>(width) * height, Tile::empty) {
  counts_[static_cast<std::size_t>(Tile::empty)] = width * height;
}

void Level::setRun(Cell cell, Tile tile, int length) {
  Tile* first = &tiles_[static_cast<std::size_t>(cell.row) * width_ + cell.column];
  const Tile old = *first;
  if (old == tile) return;
  counts_[static_cast<std::size_t>(old)] -= length;
  counts_[static_cast<std::size_t>(tile)] += length;
  slopeCount_ += length * (static_cast<int>(isSlope(tile)) - static_cast<int>(isSlope(old)));
  triggerCount_ += length * (static_cast<int>(isTrigger(tile)) - static_cast<int>(isTrigger(old)));
  thingCount_ += length * (isThing(tile) - isThing(old));
  std::fill_n(first, length, tile);
  for (int along = 0; along < length && (old == Tile::coin || tile == Tile::coin); ++along) {
    const std::int32_t thing = thingAt(cell.column + along, cell.row);
    const auto place = std::lower_bound(coins_.begin(), coins_.end(), thing);
    if (tile == Tile::coin) {
      // A level with too many is refused, and must not take long to read.
      if (coins_.size() < 4 * std::size_t{maxCoins}) coins_.insert(place, thing);
    } else if (place != coins_.end() && *place == thing) {
      coins_.erase(place);
    }
  }
}

int Level::coinNumber(std::int32_t thing) const {
  const auto place = std::lower_bound(coins_.begin(), coins_.end(), thing);
  const bool isThere = place != coins_.end() && *place == thing && place - coins_.begin() < maxCoins;
  return isThere ? static_cast<int>(place - coins_.begin()) : -1;
}

void Level::addPlatform(Platform platform) {
  platform.plan();
  platformIndex_.add(platform.range(), width_, height_);
  platforms_.push_back(std::move(platform));
}

void Level::setLoosePlatform(int index, Platform platform) {
  if (index == std::ssize(platforms_)) {
    platformIndex_.add(Box{}.grown(edgeOf(2'000'000), edgeOf(2'000'000)), width_, height_);
    platforms_.emplace_back();
  }
  platform.plan();
  platforms_[index] = std::move(platform);
}

void Level::addFoe(Foe foe) {
  foe.plan();
  foeIndex_.add(foe.range(), width_, height_);
  foes_.push_back(std::move(foe));
  ++thingCount_;
}

void Level::addZone(Zone zone) {
  zoneIndex_.add(zone.area.box(), width_, height_);
  zones_.push_back(std::move(zone));
}

}  // namespace coyote
