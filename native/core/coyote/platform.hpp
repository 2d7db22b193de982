#pragma once

#include <vector>

#include "coyote/geometry.hpp"

namespace coyote {

/// A moving platform. Its place is a function of time alone, so it adds nothing to a run's state.
struct Platform {
  /// In tiles/s. At the lowest tick rate this is one tile a tick, so a platform never jumps over what it pushes.
  static constexpr int maxSpeed = 30;
  static constexpr int maxStops = 32;

  bool oneWay = false;
  bool loops = false;        ///< Goes from the last stop straight to the first, instead of back the way it came.
  Point size{1, 1};          ///< In tiles, at least 1 each way.
  std::vector<Point> stops;  ///< Places of the bottom-left corner.
  double speed = 3;          ///< In tiles/s.
  double pause = 0;          ///< Seconds at each stop.
  double phase = 0;          ///< The share of a round trip that is already done at time 0.

  /// Works out the timetable. Call it after setting the fields above.
  void plan();
  [[nodiscard]] Box boxAt(double seconds) const;
  /// Everywhere it ever is.
  [[nodiscard]] const Box& range() const { return range_; }
  /// Seconds for a round trip.
  [[nodiscard]] double period() const { return period_; }

 private:
  struct Leg {
    Box from;
    Point way;  ///< To its end, on the grid.
    double seconds;
    double ends;  ///< Seconds into the round trip.
  };
  [[nodiscard]] Box placedAt(Point corner) const;
  [[nodiscard]] static Box placedOn(const Leg& leg, double seconds);
  [[nodiscard]] Box placedByWalking(double secondsIntoTrip) const;

  std::vector<Leg> legs_;
  double period_ = 0;
  Box range_{};
};

/// It keeps a platform's timetable, is not solid, and kills. An enemy can be stomped, and a hazard cannot.
struct Foe : Platform {
  bool isEnemy = false;
};

}  // namespace coyote
