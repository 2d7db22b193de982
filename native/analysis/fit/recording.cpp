#include "recording.hpp"

#include <algorithm>
#include <cmath>

namespace coyote::fit {
namespace {

/// A longer gap is a cut, and so is a greater speed.
constexpr double longestGap = 0.15;
constexpr double fastest = 120;
/// An engine's contact margins move a character by this much, however exact the recording is.
constexpr double leastNoise = 1.0 / 200;

Frame frameOf(const Row& row, int index, int take) {
  return {.x = row.x,
          .y = row.y,
          .steer = static_cast<int>(row.steer),
          .lean = static_cast<int>(row.lean),
          .row = index,
          .take = take,
          .jump = row.jump > 0,
          .run = row.run > 0,
          .dash = row.dash > 0,
          .offGround = row.grounded == 0};
}

/// Movement is smooth but for a few ticks, so what a third difference finds in most frames is noise.
double roughness(const Recording& recording) {
  std::vector<double> jerks;
  for (int at = 3; at < recording.size(); ++at) {
    if (!recording.isOneTake(at - 3, at) || recording[at].y == recording[at - 3].y) continue;
    jerks.push_back(
        std::abs(recording[at].y - 3 * recording[at - 1].y + 3 * recording[at - 2].y - recording[at - 3].y));
  }
  return quantile(jerks, 0.4) / 0.524 / std::sqrt(20.0);
}

/// Even a busy player is on level ground for a tenth of the time.
double levelWobble(const Recording& recording) {
  const int span = recording.ticksIn(0.08);
  std::vector<double> heights;
  for (int at = span; at < recording.size(); ++at) heights.push_back(recording.heightOf(at - span, at));
  return std::min(4 * quantile(heights, 0.1), 0.2);
}

}  // namespace

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

Recording::Recording(std::span<const Row> rows, int tickRate, double quantum) : rate(tickRate), step(quantum) {
  int take = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    const Row& before = rows[index == 0 ? 0 : index - 1];
    const double gap = row.frame - before.frame;
    const bool isCut =
        gap < 1 || gap > ticksIn(longestGap) || std::hypot(row.x - before.x, row.y - before.y) > fastest * gap / rate;
    take += isCut ? 1 : 0;
    for (int tick = 1; !isCut && tick < gap; ++tick) {
      Frame filled = frameOf(row, -1, take);
      filled.x = std::lerp(before.x, row.x, tick / gap);
      filled.y = std::lerp(before.y, row.y, tick / gap);
      frames.push_back(filled);
    }
    frames.push_back(frameOf(row, static_cast<int>(index), take));
    hasGround = hasGround || row.grounded >= 0;
    hasJump = hasJump || row.jump > 0;
    hasSteering = hasSteering || row.steer != 0;
  }
  wobble = std::max({1.05 * quantum, 1.5 * leastNoise, levelWobble(*this)});
  // Filled frames are rough too, so roughness counts only as far as level ground bears it out.
  noise = std::max({quantum / std::sqrt(12.0), leastNoise, std::min(roughness(*this), wobble / 3.6)});
}

const Frame& Recording::near(int at, int by) const {
  int other = std::clamp(at + by, 0, size() - 1);
  while ((*this)[other].take != (*this)[at].take) other += by > 0 ? -1 : 1;
  return (*this)[other];
}

bool Recording::isOneTake(int from, int to) const {
  return from >= 0 && to < size() && (*this)[from].take == (*this)[to].take;
}

double Recording::heightOf(int from, int to) const {
  const auto [lowest, highest] = std::minmax_element(frames.begin() + from, frames.begin() + to + 1,
                                                     [](const Frame& a, const Frame& b) { return a.y < b.y; });
  return highest->y - lowest->y;
}

int Recording::ticksIn(double seconds) const { return std::max(static_cast<int>(std::lround(seconds * rate)), 1); }

}  // namespace coyote::fit
