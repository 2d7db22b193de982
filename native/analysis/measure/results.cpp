#include "coyote/results.hpp"

#include <cmath>

#include "coyote/design.hpp"

namespace coyote {
namespace {

/// The least multiple of 0.001 from `low` to `high` that `isEnough`, or else `high`.
template <class Test>
double leastEnough(double low, double high, Test isEnough) {
  int under = static_cast<int>(std::floor(low * 1000)) - 1;
  int over = static_cast<int>(high * 1000);
  while (over - under > 1) {
    const int middle = under + (over - under) / 2;
    (isEnough(middle / 1000.0) ? over : under) = middle;
  }
  return over / 1000.0;
}

double largest(const char* key) { return findField(key)->max; }

void fitJump(Parameters& p, const Results& had, const Results& wanted) {
  if (std::optional<Parameters> both = designJump(p, {wanted.height, wanted.timeToApex, {}}).value) {
    p = *both;
  } else if (wanted.height != had.height) {
    p.jumpHeight = leastEnough(0, largest("jumpHeight"), [&](double speed) {
      p.jumpHeight = speed;
      return measureFlight(p, Move::full).height >= wanted.height;
    });
  } else {
    const auto isSoonEnough = [&](double gravity) {
      p.minFallSpeed = p.maxFallSpeed = gravity;
      return measureFlight(p, Move::full).timeToApex <= wanted.timeToApex + 0.5 / p.tickRate;
    };
    isSoonEnough(leastEnough(0.01, largest("minFallSpeed"), isSoonEnough));
  }
}

/// Sets how hard letting go cuts a jump, and returns how far the tapped height then is from `wanted`.
double fitCut(Parameters& p, double wanted) {
  if (p.releaseFactor < 1 && !p.releaseCut) {
    p.releaseFactor = leastEnough(0, 0.999, [&](double factor) {
      p.releaseFactor = factor;
      return measureHop(p) >= wanted;
    });
    return magnitude(measureHop(p) / wanted - 1);
  }
  const auto isHighEnough = [&](double value) {
    // A lower gravity is a higher hop, so the search goes over its negative.
    (p.releaseCut ? p.releaseCap : p.jumpEndEarlyGravityModifier) = p.releaseCut ? value : -value;
    return measureHop(p) >= wanted;
  };
  const double low = p.releaseCut ? std::min(p.releaseCap, 0.0) : -largest("jumpEndEarlyGravityModifier");
  isHighEnough(leastEnough(low, p.releaseCut ? p.jumpHeight : -1, isHighEnough));
  return magnitude(measureHop(p) / wanted - 1);
}

/// It changes as little as it can: the cut, then the least jump time, then the kind of cut.
void fitHop(Parameters& p, double wanted) {
  constexpr double nearEnough = 0.005;
  double leastMiss = magnitude(measureHop(p) / wanted - 1);
  Parameters trial = p;
  int lastStep = 0;
  while (leastMiss > nearEnough) {
    const double miss = fitCut(trial, wanted);
    if (miss < leastMiss - nearEnough / 10) {
      leastMiss = miss;
      p = trial;
    }
    if (miss <= nearEnough) return;
    const int step = measureHop(trial) < wanted ? 1 : -1;
    const int ticks = windowTicks(trial.minJumpTime, p.tickRate) + step;
    if (ticks >= 0 && ticks <= p.tickRate && step != -lastStep) {
      trial.minJumpTime = static_cast<double>(ticks) / p.tickRate;
      lastStep = step;
    } else if (!trial.releaseCut) {
      trial.releaseCut = true;
      lastStep = 0;
    } else {
      return;
    }
  }
}

/// Sets the least `rate` at which `time` is no more than `wanted`, unless it is that already.
void fitTime(Parameters& p, double Parameters::*rate, double Results::*time, double wanted) {
  const double halfTick = 0.5 / p.tickRate;
  if (!std::isfinite(wanted) || magnitude(measureRunning(p).*time - wanted) < halfTick) return;
  const auto isSoonEnough = [&](double value) {
    p.*rate = value;
    return measureRunning(p).*time < wanted + halfTick;
  };
  p.*rate = leastEnough(0.001, largest("acceleration"), isSoonEnough);
}

}  // namespace

Parameters withResults(const Parameters& base, const Results& wanted, double moveClamp) {
  const Results had = measureResults(base);
  Parameters p = base;
  if (wanted.height != had.height || wanted.timeToApex != had.timeToApex) fitJump(p, had, wanted);
  if (std::isfinite(wanted.minHeight) && wanted.minHeight > 0)
    fitHop(p, std::min(wanted.minHeight, measureFlight(p, Move::full).height));

  p.moveClamp = moveClamp;
  if (moveClamp == 0) return p;
  if (wanted.timeToTopSpeed <= p.slowStartTime) p.slowStartTime = 0;
  fitTime(p, &Parameters::acceleration, &Results::timeToTopSpeed, wanted.timeToTopSpeed);
  fitTime(p, &Parameters::deAcceleration, &Results::timeToStop, wanted.timeToStop);
  return p;
}

}  // namespace coyote
