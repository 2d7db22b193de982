#include "swept_moves.hpp"

namespace coyote {
namespace {

/// A ledge further off than this is not being touched.
constexpr Fixed sideReach = oneTile / 8;

struct Edge {
  Fixed face;
  Fixed top;
  const MovingBox* platform = nullptr;
};

/// Whether the box can go up beside the edge and then stand on it, with nothing in the way and no spikes.
bool hasRoom(const Scene& scene, const Box& box, int side, Fixed gap, Fixed top) {
  const Box beside = box.moved(side * gap, 0);
  const Box raised = beside.moved(0, top - box.bottom);
  const Box hanging = beside.moved(0, top - box.top);
  const Box upright = beside.joined(raised);
  const Box across = raised.joined(raised.moved(side * std::min(box.right - box.left, oneTile), 0));
  return scene.isFree(upright) && scene.isFree(across) && !scene.touchesSpikes(upright.joined(hanging)) &&
         !scene.touchesSpikes(across.grown(sideReach, 0));
}

}  // namespace

std::optional<LedgeContact> ledgeBeside(const Scene& scene, const Rules& rules, const Box& box, int side) {
  const Fixed lead = side > 0 ? box.right : box.left;
  // A hanging box can be a rounding below the top, and with no reach must still hold on.
  constexpr Fixed rounding = 4;
  const Fixed highest = box.top + toFixed(rules.ledgeReach) + rounding;
  std::optional<Edge> found;
  const auto consider = [&](const Edge& edge, Fixed reach, Fixed below) {
    const Fixed gap = (edge.face - lead) * side;
    if (gap < 0 || gap > reach || edge.top > highest || edge.top < box.bottom - below) return;
    const Box hand{std::min(edge.face, edge.face + side), edge.top, std::max(edge.face, edge.face + side),
                   edge.top + 1};
    if ((!found || edge.top > found->top) && scene.isFree(hand)) found = edge;
  };

  const Fixed column = side > 0 ? cellOf(lead + oneTile - 1) : cellOf(lead) - 1;
  for (Fixed row = cellOf(box.bottom) - 1; row <= cellOf(highest); ++row) {
    const Tile tile = scene.level().contains(column, row) ? scene.at(column, row) : Tile::empty;
    const Fixed height = faceHeight(tile, -side);
    // The side of a hill that is buried in its slope is no face.
    if (height > faceHeight(scene.at(column - side, row), side))
      consider({edgeOf(side > 0 ? column : column + 1), edgeOf(row) + height}, sideReach, 0);
  }
  for (const MovingBox& platform : scene.platforms()) {
    if (platform.oneWay) continue;
    consider({side > 0 ? platform.box.left : platform.box.right, platform.box.top, &platform},
             sideReach + 2 * magnitude(platform.dx), 4 * magnitude(platform.dy));
  }
  if (!found) return std::nullopt;
  const Fixed gap = (found->face - lead) * side;
  return LedgeContact{.distance = toTiles(gap),
                      .top = toTiles(found->top - box.bottom),
                      .speed = found->platform != nullptr ? found->platform->speed(rules) : Point{},
                      .hasRoom = hasRoom(scene, box, side, gap, found->top)};
}

}  // namespace coyote
