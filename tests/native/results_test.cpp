#include "coyote/results.hpp"

#include "fixtures.hpp"

namespace coyote::test {
namespace {

void expectResults(const Parameters& parameters, const Results& wanted, const std::string& what) {
  const Results got = measureResults(parameters);
  const double tick = 1.0 / parameters.tickRate + 1e-9;
  EXPECT_NEAR(got.height, wanted.height, 0.02 * wanted.height) << what;
  // In `plain` the two begin equal, and a tap can never go higher than a held jump.
  const double minHeight = std::min(wanted.minHeight, wanted.height);
  EXPECT_NEAR(got.minHeight, minHeight, 0.02 * minHeight) << what;
  EXPECT_NEAR(got.timeToApex, wanted.timeToApex, tick) << what;
  EXPECT_NEAR(got.timeToTopSpeed, wanted.timeToTopSpeed, tick) << what;
  EXPECT_NEAR(got.timeToStop, wanted.timeToStop, tick) << what;
}

}  // namespace

TEST(Results, MovingOneHoldsTheOthersInEveryPreset) {
  for (const Preset& preset : presets()) {
    const Parameters& base = preset.parameters;
    const Results had = measureResults(base);
    int index = 0;
    for (const auto field : {&Results::height, &Results::timeToApex, &Results::minHeight, &Results::timeToTopSpeed,
                             &Results::timeToStop}) {
      for (const double share : {0.8, 1.4}) {
        Results wanted = had;
        wanted.*field *= share;
        expectResults(withResults(base, wanted, base.moveClamp), wanted, preset.name + (" " + std::to_string(index++)));
      }
    }
    expectResults(withResults(base, had, 1.5 * base.moveClamp), had, preset.name);
  }
}

TEST(Results, WhatIsMovedIsKeptWhenAnotherMustGiveWay) {
  Results wanted = measureResults({});
  wanted.height = 0.8;
  const Results low = measureResults(withResults({}, wanted, 11));
  EXPECT_NEAR(low.height, 0.8, 0.016);
  EXPECT_LE(low.minHeight, low.height);
}

}  // namespace coyote::test
