#include "camera.hpp"

namespace coyote::track {
namespace {

/// Landmarks that put the camera this near each other are of one layer.
constexpr double agreement = 0.45;
/// A landmark that has moved this far with the camera is known to be of the level.
constexpr double provenTravel = 8;
constexpr int cellSide = 24;

Point cameraBy(const Landmark& landmark) { return landmark.world - landmark.place; }

}  // namespace

struct Camera::Layer {
  Point camera;
  int count = 0;
  int ground = 0;
  int proven = 0;
  double density = 0;  ///< A count in which near misses are worth less, so that none peaks between two layers.
  double speed = 0;
  double extent = 0;
};

Camera::Layer Camera::layerAt(Point camera) const {
  Layer layer{.camera = camera};
  Point velocity;
  Point least{1e9, 1e9};
  Point most;
  for (const Landmark& landmark : landmarks_) {
    const double miss = (cameraBy(landmark) - camera).length();
    if (miss > agreement) continue;
    layer.density += 1 - miss / agreement;
    ++layer.count;
    layer.ground += landmark.isGround ? 1 : 0;
    layer.proven += landmark.travel >= provenTravel ? 1 : 0;
    velocity = velocity + landmark.velocity;
    least = {std::min(least.x, landmark.place.x), std::min(least.y, landmark.place.y)};
    most = {std::max(most.x, landmark.place.x), std::max(most.y, landmark.place.y)};
  }
  layer.speed = velocity.length() / layer.count;
  layer.extent = (most - least).length();
  return layer;
}

/// The share of a layer's landmarks that would match as well if the camera were elsewhere.
double Camera::shareAlsoAt(const Grey& picture, const Layer& layer, Point camera) const {
  const auto repeats = [&](const Landmark& landmark) {
    return (cameraBy(landmark) - layer.camera).length() <= agreement &&
           landmark.repeatsAt(picture, layer.camera - camera);
  };
  return static_cast<double>(std::ranges::count_if(landmarks_, repeats)) / layer.count;
}

std::optional<Point> Camera::levelsCamera(const Grey& picture) const {
  std::vector<Layer> layers;
  layers.reserve(landmarks_.size());
  for (const Landmark& landmark : landmarks_) layers.push_back(layerAt(cameraBy(landmark)));
  std::ranges::stable_sort(layers, std::greater{}, &Layer::density);
  std::vector<Layer> distinct;
  for (const Layer& layer : layers) {
    const auto isSame = [&](const Layer& other) { return (other.camera - layer.camera).length() < 1.5 * agreement; };
    if (std::ranges::none_of(distinct, isSame)) distinct.push_back(layer);
  }
  if (distinct.empty() || distinct[0].count < 2) return std::nullopt;
  const Layer largest = distinct[0];
  // Enemies and lifts move together too, but are few or small.
  std::erase_if(distinct, [&](const Layer& layer) {
    const bool isWide = layer.extent > 0.25 * picture.area().width();
    const bool isMany = layer.count >= std::max(layer.ground > 0 ? 3 : 5, largest.count / 12);
    return layer.count < largest.count && !(isWide && isMany) && layer.proven < 3;
  });
  // A row of bricks that was found a tile along is no layer, but part of one that has more than bricks.
  std::erase_if(distinct, [&, all = distinct](const Layer& layer) {
    return std::ranges::any_of(all, [&](const Layer& other) {
      if ((other.camera - layer.camera).length() < 4) return false;
      const double share = shareAlsoAt(picture, layer, other.camera);
      return share > 0.6 && share > shareAlsoAt(picture, other, layer.camera);
    });
  });
  if (distinct.empty()) return largest.camera;
  // A background shows under a thin ledge, so a faster layer needs only a share of the ground.
  const int mostGround = std::ranges::max(distinct, {}, &Layer::ground).ground;
  std::erase_if(distinct, [&](const Layer& layer) { return mostGround >= 2 && 2 * layer.ground < mostGround; });
  // Strays, such as those on the edge between two layers, may be a little faster than the level, but are few.
  const int mostProven = std::ranges::max(distinct, {}, &Layer::proven).proven;
  const auto worth = [&](const Layer& layer) {
    const double provenShare = mostProven >= 3 ? 1.0 * layer.proven / mostProven : 0;
    return (layer.speed + 0.3) * std::pow(layer.count, 0.15) * (1 + 0.7 * provenShare);
  };
  return std::ranges::max(distinct, {}, worth).camera;
}

/// The weighted median of the layer's landmarks. In a slow scroll other layers stray into it, but never for long.
Point Camera::settled(Point camera) const {
  const auto median = [&](double Point::*axis) {
    std::vector<std::pair<double, double>> votes;
    double rest = 0;
    for (const Landmark& landmark : landmarks_) {
      if ((cameraBy(landmark) - camera).length() > agreement) continue;
      votes.emplace_back(cameraBy(landmark).*axis, (1 + std::min(landmark.travel, 30.0)) * (landmark.isGround ? 4 : 1));
      rest += votes.back().second / 2;
    }
    std::ranges::sort(votes);
    return std::ranges::find_if(votes, [&](const auto& vote) { return (rest -= vote.second) <= 0; })->first;
  };
  return {median(&Point::x), median(&Point::y)};
}

void Camera::follow(const Grey& picture) {
  const std::size_t before = landmarks_.size();
  std::erase_if(landmarks_, [&](Landmark& landmark) { return !landmark.seek(picture, step_); });
  const bool isCut = 5 * landmarks_.size() < before;
  if (isCut) landmarks_.clear();
  const std::optional<Point> camera = levelsCamera(picture);
  const Point step = camera ? settled(*camera) - place_ : Point{};
  place_ = place_ + step;
  stillFrames_ = step.length() < 0.2 ? stillFrames_ + 1 : 0;
  if (stillFrames_ == 0 || stillFrames_ > 3) step_ = step;
  for (Landmark& landmark : landmarks_) {
    landmark.renewIfWorn(picture);
    landmark.travel += stillFrames_ == 0 ? step.length() : 0;
    const double miss = (cameraBy(landmark) - place_).length();
    if (miss <= 1.5 * agreement) continue;
    landmark.world = landmark.place + place_;
    landmark.travel = 0;
    landmark.isGround = false;
  }
}

void Camera::survey(const Grey& picture, Area character, bool isStanding) {
  const int half = Landmark::side / 2;
  const Area hidden{character.left - half, character.top - half, character.right + half, character.bottom + half / 2};
  const auto isIn = [](Area area, const Landmark& landmark) {
    return area.has(nearest(landmark.centre().x), nearest(landmark.centre().y));
  };
  std::erase_if(landmarks_, [&](const Landmark& landmark) { return isIn(hidden, landmark); });

  Grey crowd(picture.area().right / cellSide + 1, picture.area().bottom / cellSide + 1);
  const auto cellOf = [&](const Landmark& landmark) -> std::uint8_t& {
    return crowd.at(static_cast<int>(landmark.place.x) / cellSide, static_cast<int>(landmark.place.y) / cellSide);
  };
  std::erase_if(landmarks_, [&](const Landmark& landmark) { return ++cellOf(landmark) > 2; });
  const bool isSparse = landmarks_.size() < 30;
  crowd.area().each([&](int column, int row) {
    if (crowd.at(column, row) > 0 || (!isSparse && (column + row + frames_) % 3 != 0)) return;
    auto landmark =
        Landmark::pick(picture, {column * cellSide, row * cellSide, (column + 1) * cellSide, (row + 1) * cellSide});
    if (!landmark || isIn(hidden, *landmark)) return;
    landmark->world = landmark->place + place_;
    landmarks_.push_back(std::move(*landmark));
  });
  ++frames_;

  const int wide = std::max(2 * character.width(), 2 * cellSide);
  const Area below{character.left - wide, character.bottom + half - 2, character.right + wide,
                   character.bottom + half + cellSide};
  for (Landmark& landmark : landmarks_) landmark.isGround = landmark.isGround || (isStanding && isIn(below, landmark));
}

}  // namespace coyote::track
