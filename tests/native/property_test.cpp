#include <bit>
#include <set>

#include "fixtures.hpp"
#include "property/checks.hpp"
#include "property/feel.hpp"

namespace coyote::test {

TEST(Property, SweptNeverBreaksARule) {
  std::size_t ticks = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const property::Case run = property::randomCase(seed, Mover::swept);
    const property::Verdict verdict = property::check(run);
    ticks += verdict.ticks;
    ASSERT_FALSE(verdict.violation) << verdict.violation->what << ". For a small case as a link: npm run soak -- 1000 "
                                    << seed;
  }
  EXPECT_GT(ticks, 350'000U);
}

TEST(Property, TheCasesMakeEveryEventHappen) {
  Events seen = event::articleNudge;
  // The rarest comes once in several hundred cases, of the soak's 100,000.
  for (std::uint64_t seed = 0; seed < 5000 && std::popcount(seen) < static_cast<int>(event::count); ++seed) {
    const property::Case run = property::randomCase(seed, Mover::swept);
    std::optional<World> world = World::create(parseLevel(run.levelText()).value.value(), run.parameters).value;
    for (const FrameInput& input : run.inputs) seen |= world ? world->step(input) : 0;
  }
  for (unsigned bit = 0; bit < event::count; ++bit) EXPECT_NE(seen >> bit & 1U, 0U) << event::names.at(bit);
}

namespace {

/// The greatest speed in the air of a held jump to the right, after a long run-up.
double fastestInAir(const Parameters& parameters, bool runs) {
  const std::string level = "P\n" + std::string(4000, '#');
  World world = World::create(parseLevel(level).value.value(), parameters).value.value();
  double fastest = 0;
  for (int tick = 0; tick < 360; ++tick) {
    world.step({.x = 1, .jumpDown = tick == 300, .run = runs});
    if (tick > 300 && !world.state().grounded) fastest = std::max(fastest, world.state().vx);
  }
  return fastest;
}

}  // namespace

TEST(Property, AJumpIsNeverFasterWithoutRunThanWithItNorThanAWalkingJump) {
  for (const Preset& preset : presets()) {
    for (int step = 0; step < 12; ++step) {
      Parameters p = preset.parameters;
      p.runButton = true;
      p.runInAir = step % 2 == 0;
      p.moveClamp *= 0.7 + 0.047 * step;
      p.runSpeed = 1.6 * p.moveClamp;
      p.runAcceleration = std::min(p.acceleration, 1000.0);
      const double walking = fastestInAir(p, false);
      EXPECT_LE(walking, fastestInAir(p, true)) << preset.name << step;
      p.runButton = false;
      EXPECT_EQ(walking, fastestInAir(p, false)) << preset.name << step;
    }
  }
}

TEST(Property, EditionOneKeepsTheRulesAndShowsEachFaultOfFeel) {
  std::set<std::string_view> faults;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    property::Case run = property::randomCase(seed, Mover::swept);
    // A replay of edition 1 was made before there were extras, some of which gain speed on purpose.
    if (hasExtras(run.parameters)) run.parameters = presets()[seed % 7].parameters;
    run.zones.clear();
    run.parameters.mover = Mover::swept;
    run.parameters.edition = 1;
    if (const auto violation = property::check(run).violation) faults.insert(violation->what);
    if (seed < 40) EXPECT_FALSE(property::check(run, false).violation) << seed;
  }
  // Random play seldom hops fast enough under a ceiling, so that case is made by hand.
  property::Case hops{.rows = {std::string(200, '#'), "P" + std::string(199, '.'), std::string(200, '#')},
                      .parameters = findPreset("tight")->parameters};
  hops.parameters.edition = 1;
  for (int tick = 0; tick < 120; ++tick) hops.inputs.push_back({.x = 1, .jumpDown = tick % 6 == 0});
  faults.insert(property::check(hops).violation.value().what);
  const std::set<std::string_view> known{"speed gained by repeating a move", "contact with ground while not grounded",
                                         "a respawn into a death"};
  EXPECT_EQ(faults, known);
}

TEST(Property, TheCriticSeesAWallJumpOnAHill) {
  Sketch hill(60, 45);
  for (int y = 1; y < 35; ++y) hill.fill(19 + y, y, 59, y).put(19 + y, y, "/");
  Parameters parameters = findPreset("tight")->parameters;
  parameters.edition = 1;
  std::set<std::string_view> faults;
  for (int period = 3; period < 16; ++period) {
    World world = hill.at(17, 1, parameters);
    property::Critic critic;
    for (int tick = 0; tick < 90; ++tick) {
      const State before = world.state();
      const FrameInput input{.x = 1, .jumpDown = tick % period == 0};
      world.step(input);
      faults.insert(critic.judge(world, before, input));
    }
  }
  EXPECT_TRUE(faults.contains("a wall jump without an upright wall"));
}

TEST(Property, ALedgeThatIsCaughtWithNoReachIsHeld) {
  int caught = 0;
  for (int step = 0; step < 8; ++step) {
    const Parameters parameters{.wallJump = false, .ledgeGrab = true, .ledgeReach = 0};
    World world = Sketch().fill(6, 1, 9, 5).at(5.57, 5.5 + 0.05 * step, parameters);
    holdUntil(world, right, [](const State& state) { return state.mode == Mode::ledge || state.grounded; });
    if (world.state().grounded) continue;
    ++caught;
    hold(world, {}, 60);
    EXPECT_EQ(world.state().mode, Mode::ledge) << step;
  }
  EXPECT_GT(caught, 0);
}

TEST(Property, TheCriticSeesAPressThatTheWorldDidNot) {
  World world = Sketch().at(5, 1);
  hold(world, {}, 2);
  const State before = world.state();
  world.step({});
  EXPECT_EQ(property::Critic().judge(world, before, press), "a press lost on the ground");
}

TEST(Property, TheChecksCatchTheSteppedMoverAndShrinkTheCase) {
  std::uint64_t seed = 0;
  while (seed < 100 && property::check(property::randomCase(seed, Mover::stepped)).ticks % 1000 < 20) ++seed;
  const property::Case run = property::randomCase(seed, Mover::stepped);
  ASSERT_TRUE(property::check(run).violation);
  const property::Case small = property::shrink(run);
  EXPECT_EQ(property::check(small).violation.value().what, property::check(run).violation.value().what);
  EXPECT_LT(small.inputs.size(), property::check(run).ticks);
}

}  // namespace coyote::test
