// The recording's movement from side to side, against the controller's.
#pragma once

#include "coyote/input.hpp"
#include "coyote/motor_rules.hpp"
#include "jumps.hpp"

namespace coyote::fit {

/// Frames with nothing in the character's way.
struct Stretch {
  int from = 0;  ///< It ends on the ground, and is not compared.
  /// For each frame after that.
  std::vector<FrameInput> inputs;
  double speed = 0;  ///< At `from`.
};

/// In how many frames the controller did each thing, and the recording agreed.
struct RunningSeen {
  int atTopSpeed = 0;
  int speedingUp = 0;
  int braking = 0;
  int steeringAloft = 0;
  double fastest = 0;
};

class Running : public Evidence {
 public:
  /// `arcs` are the flights that the controller has explained.
  Running(const Recording& recording, const Phases& phases, std::span<const Arc> arcs);

  /// Keeps as many as a fit needs.
  void thin();
  [[nodiscard]] bool isEmpty() const { return stretches_.empty(); }
  /// `agrees` has an entry for each frame.
  [[nodiscard]] RunningSeen seen(const Parameters& parameters, const std::vector<bool>& agrees) const;

  [[nodiscard]] std::vector<Rule> rules(const Parameters& present) const override;
  double align(const Parameters& parameters, double scale) override;
  void compare(const Parameters& parameters, Misses& misses) const override;
  [[nodiscard]] double doubt() const override { return recording_.hasSteering ? 1 : 2; }

 private:
  /// Calls `visit` with each frame, its input and the character after it, for as long as that returns true.
  template <class Visit>
  void play(const Rules& rules, const Stretch& stretch, Visit visit) const;
  void findSpeed(const Rules& rules, double scale, Stretch& stretch) const;
  [[nodiscard]] std::vector<double> likelyTopSpeeds() const;

  const Recording& recording_;
  const Phases& phases_;
  std::vector<Stretch> stretches_;
};

/// Finds the directions with which the controller follows a stretch best, and returns the cost of their changes.
double inferSteering(const Recording& recording, const Phases& phases, const Rules& rules, double scale,
                     Stretch& stretch);

}  // namespace coyote::fit
