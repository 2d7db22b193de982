// A recording with one frame for each tick, and how noisy it is. Lengths are tiles, with y up.
#pragma once

#include <span>
#include <vector>

namespace coyote::fit {

/// One row, as JavaScript packs it. A button is 0 or 1, and `grounded` is -1 if it was not recorded.
struct Row {
  double frame, x, y, steer, lean, jump, run, dash, grounded;
};

struct Frame {
  double x = 0;
  double y = 0;
  int steer = 0;
  int lean = 0;  ///< 1 for up and -1 for down.
  int row = -1;  ///< It is -1 for a frame that was missing, and has been filled in.
  int take = 0;  ///< It goes up at each cut.
  bool jump = false;
  bool run = false;
  bool dash = false;
  bool offGround = false;  ///< The recording says so.

  [[nodiscard]] bool isSeen() const { return row >= 0; }
};

struct Recording {
  /// Positions are multiples of `quantum`, or it is 0.
  Recording(std::span<const Row> rows, int tickRate, double quantum);

  [[nodiscard]] int size() const { return static_cast<int>(frames.size()); }
  [[nodiscard]] const Frame& operator[](int at) const { return frames[static_cast<std::size_t>(at)]; }
  /// The frame `by` on from `at`, or the nearest one in the same take.
  [[nodiscard]] const Frame& near(int at, int by) const;
  [[nodiscard]] bool isOneTake(int from, int to) const;
  /// From the lowest `y` to the highest.
  [[nodiscard]] double heightOf(int from, int to) const;
  /// Whether two positions are enough to give a speed.
  [[nodiscard]] bool isExact() const { return noise < 0.01 && step == 0; }
  /// At least 1.
  [[nodiscard]] int ticksIn(double seconds) const;

  std::vector<Frame> frames;
  int rate;
  double step;  ///< Positions are multiples of this, or it is 0.
  bool hasJump = false;
  bool hasSteering = false;
  bool hasGround = false;
  double noise = 0;   ///< The standard error of a position.
  double wobble = 0;  ///< The most that `y` varies on level ground.
};

/// The value that this share of `values` is below. It is 0 if there are none.
[[nodiscard]] double quantile(std::vector<double> values, double share);

}  // namespace coyote::fit
