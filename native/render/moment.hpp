#pragma once

#include <cmath>

#include "coyote/controller.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

/// One frame of a world, for whatever draws its zones and things.
class Moment {
 public:
  /// `share` is how much of the last tick is shown.
  Moment(const Painter& brush, const Settings& settings, const Setup& setup, const State& now, double share)
      : painter(brush),
        palette(settings.palette),
        level(setup.level),
        rules(setup.rules),
        state(now),
        alpha(share),
        view{toFixed(brush.viewport().left() - 1), toFixed(brush.viewport().bottom() - 1),
             toFixed(brush.viewport().right() + 1), toFixed(brush.viewport().top() + 1)},
        isDetailed(brush.viewport().scale >= 7),
        isStill_(settings.reducedMotion) {}

  /// The clock of what moves only for show. It is the run's, so that it pauses and rewinds. Reduced motion stops it.
  [[nodiscard]] double seconds() {
    isAnimated_ = !isStill_;
    return isStill_ ? 0 : (state.tick + alpha) * rules.dt;
  }
  /// Whether anything that was drawn goes by that clock.
  [[nodiscard]] bool isAnimated() const { return isAnimated_; }

  /// Calls `visit(column, row)` on each cell of the level that is in view.
  template <class Visit>
  void forEachCell(Visit visit) const {
    const auto within = [](Fixed place, int count) { return static_cast<int>(std::clamp<Fixed>(place, 0, count)); };
    const int left = within(cellOf(view.left), level.width());
    const int right = within(cellOf(view.right) + 1, level.width());
    const int top = within(cellOf(view.top) + 1, level.height());
    for (int row = within(cellOf(view.bottom), level.height()); row < top; ++row) {
      for (int column = left; column < right; ++column) visit(column, row);
    }
  }

  const Painter& painter;
  const Palette& palette;
  const Level& level;
  const Rules& rules;
  const State& state;
  double alpha;
  Box view;         ///< With a tile to spare on each side.
  bool isDetailed;  ///< Whether a tile is large enough for markings.

 private:
  bool isStill_;
  bool isAnimated_ = false;
};

}  // namespace coyote::render
