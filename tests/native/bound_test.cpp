#include "coyote/bound.hpp"

#include "coyote/modelled.hpp"
#include "coyote/search.hpp"
#include "fixtures.hpp"
#include "property/cases.hpp"

namespace coyote::test {
namespace {

/// A random case, adrift in open space, so that the bound has room to be wrong in.
property::Case adrift(std::uint64_t seed, Mover mover) {
  constexpr int margin = 40;
  property::Case run = property::randomCase(seed, mover);
  for (std::string& row : run.rows) row.insert(0, margin, '.').append(margin, '.');
  const std::string sky(run.rows.front().size(), '.');
  run.rows.insert(run.rows.begin(), margin, sky);
  run.rows.insert(run.rows.end(), margin / 2, sky);
  for (Platform& platform : run.platforms) {
    for (Point& stop : platform.stops) stop = {stop.x + margin, stop.y + margin / 2.0};
  }
  for (Foe& foe : run.foes) {
    for (Point& stop : foe.stops) stop = {stop.x + margin, stop.y + margin / 2.0};
  }
  // The bound gives way to the rest of what zones do.
  for (Zone& zone : run.zones) {
    zone.area.corner = {zone.area.corner.x + margin, zone.area.corner.y + margin / 2.0};
    zone.adjustments.clear();
    zone.flow = {mover == Mover::swept ? zone.flow.x : 0, 0};
  }
  run.parameters.buoyancy = std::min(run.parameters.buoyancy, 1.0);
  return run;
}

/// Holds one way, and spends each ability late, as a player does who wants to get far or high.
FrameInput strain(const State& state, double way, double aim, double patience, bool grabs, property::Random& random) {
  const bool isSpent = !state.grounded && state.vy <= patience && !state.dashing();
  const bool acts = random.chance(isSpent ? 0.3 : 0.04);
  const bool dashes = acts && random.chance(0.5);
  return {.x = dashes && aim == 1 && random.chance(0.5) ? 0 : way,
          .y = dashes || random.chance(0.1) ? aim : 0,
          .jumpDown = acts && !dashes,
          .jumpUp = random.chance(0.005),
          .dashDown = dashes,
          .run = true,
          .grab = grabs};
}

/// Where a run first leaves the bound, or nothing. `tight` counts the cases whose bound leaves out some open space.
std::string escapeIn(const property::Case& run, std::uint64_t seed, int& tight) {
  World world = World::create(parseLevel(run.levelText()).value.value(), run.parameters).value.value();
  const std::optional<Bound> bound = Bound::of(Course(world.setup()), world.state());
  if (!bound) return "there is no bound";
  tight += bound->contains({0, world.level().height() - 1}) ? 0 : 1;
  std::string escape;
  const auto play = [&](State& state, const FrameInput& input) {
    step(world.setup(), state, pack(input));
    // The stepped mover sinks into floors and walls, so it is judged by its middle, while that is in the open.
    const bool isSwept = run.parameters.mover == Mover::swept;
    const double feet = isSwept ? state.y - run.parameters.extentsY + 0.01 : state.y;
    const Cell cell{static_cast<int>(state.x), static_cast<int>(std::clamp(feet, 0.0, 1e6))};
    const bool counts = feet >= 0 && (isSwept || !isBlock(world.level().at(cell.column, cell.row)));
    const bool hasRespawned = (state.events & event::respawned) != 0;
    if (!hasRespawned && counts && !bound->contains(cell))
      escape = std::to_string(state.x) + ", " + std::to_string(feet);
    return !hasRespawned && escape.empty();
  };
  property::Random random(seed);
  State state = world.state();
  for (std::size_t tick = 0; tick < run.inputs.size() && escape.empty(); ++tick) {
    if (!play(state, run.inputs[tick])) state = world.state();
    if (tick % 100 != 0) continue;
    State flier = state;
    const double way = random.chance(0.5) ? 1 : -1;
    const double aim = random.between(-1, 1);
    const bool grabs = random.chance(0.5);
    const double patience = random.chance(0.5) ? 0 : -15 * random.unit();
    for (int left = 300; left > 0 && play(flier, strain(flier, way, aim, patience, grabs, random));) --left;
  }
  return escape;
}

SearchStatus statusOf(const World& world, bool bounded, double& ticks) {
  Search search(Course(world.setup()), world.state(), {.budget = 1e6, .bounded = bounded});
  const SearchStatus status = search.advance(2e6);
  ticks = search.ticksUsed();
  return status;
}

}  // namespace

TEST(Bound, HoldsEveryRun) {
  constexpr int cases = 150;
  int tight = 0;
  for (std::uint64_t seed = 0; seed < cases; ++seed)
    EXPECT_EQ(escapeIn(adrift(seed, seed % 4 == 0 ? Mover::stepped : Mover::swept), seed, tight), "")
        << "seed " << seed;
  EXPECT_GT(tight, cases / 3);
}

TEST(Bound, GivesWayToAParameterThatItDoesNotList) {
  const auto without = [](std::string_view name) {
    std::vector<std::string_view> listed(modelled().begin(), modelled().end());
    std::erase(listed, name);
    return listed;
  };
  const Rules climber(findPreset("celeste")->parameters);
  EXPECT_EQ(firstUnlisted(climber, modelled()), nullptr);
  EXPECT_STREQ(firstUnlisted(climber, without("wallClimb")), "wallClimb");
  EXPECT_EQ(firstUnlisted(Rules(Parameters{}), without("wallClimb")), nullptr);
  EXPECT_STREQ(firstUnlisted(Rules(Parameters{}), without("gravity")), "gravity");
}

TEST(Bound, GivesWayToAZoneThatLiftsOrChangesTheTuning) {
  const auto hasBound = [](const std::string& zone, double buoyancy = 0.5) {
    const World world =
        World::create(parseLevel("zone: " + zone + "\n#########\n....#....\nP.G.#....\n#########").value.value(),
                      {.buoyancy = buoyancy})
            .value.value();
    return Bound::of(Course(world.setup()), world.state()).has_value();
  };
  EXPECT_TRUE(hasBound("wind 1x1 at 1,1"));
  EXPECT_TRUE(hasBound("water 1x1 at 1,1"));
  EXPECT_FALSE(hasBound("water 1x1 at 1,1", 1.5));
  EXPECT_FALSE(hasBound("wind 1x1 at 1,1 flow 0,3"));
  EXPECT_TRUE(hasBound("wind 1x1 at 7,1 flow 0,3")) << "it is walled off";
  EXPECT_FALSE(hasBound("ice 1x1 at 1,0 airJumps=3"));
}

TEST(Bound, RulesOutALedgeOrAGapThatIsWellBeyondAJump) {
  const auto hasGoal = [](const Sketch& sketch) {
    Parameters parameters = plain();
    parameters.dashes = 0;
    const World world = World::create(parseLevel(sketch.text()).value.value(), parameters).value.value();
    return Bound::of(Course(world.setup()), world.state()).value().hasGoal();
  };
  const auto ledge = [](int height) {
    return Sketch(20, 14).put(2, 1, "P").fill(10, 1, 19, height).put(18, height + 1, "G");
  };
  const auto pit = [](int width) {
    return Sketch(40, 8).put(2, 1, "P").fill(10, 1, 9 + width, 1, '^').put(38, 1, "G");
  };
  EXPECT_TRUE(hasGoal(ledge(4)));
  EXPECT_FALSE(hasGoal(ledge(8)));
  EXPECT_TRUE(hasGoal(pit(8)));
  EXPECT_FALSE(hasGoal(pit(27)));
}

TEST(Bound, EndsASearchEarly) {
  const World world =
      World::create(parseLevel(Sketch(64, 36).put(2, 1, "P").put(32, 34, "G").text()).value.value()).value.value();
  double ticks = 0;
  EXPECT_EQ(statusOf(world, false, ticks), SearchStatus::outOfBudget);
  EXPECT_EQ(statusOf(world, true, ticks), SearchStatus::noRouteFound);
  EXPECT_LT(ticks, 250'000);
}

}  // namespace coyote::test
