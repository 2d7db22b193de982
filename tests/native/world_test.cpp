#include "coyote/overrides.hpp"
#include "fixtures.hpp"
#include "property/cases.hpp"

// From the sanitizers' allocator interface, for which GCC ships no header.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                                         void (*)(const volatile void*));

namespace coyote::test {

TEST(World, EveryPresetAndSliderIsInRange) {
  for (const Preset& preset : presets()) EXPECT_EQ(validate(preset.parameters), "") << preset.name;
  for (const ParameterInfo& info : parameterTable())
    EXPECT_TRUE(info.accepts(info.sliderMin) && info.accepts(info.sliderMax)) << info.key;
}

TEST(World, ARefusedChangeChangesNothing) {
  World world = World::create(parseLevel("###\n#P#\n###").value.value()).value.value();
  const std::uint64_t before = hash(world.state());
  EXPECT_NE(world.setParameters({.extentsX = 0.6}).find("fits nowhere"), std::string::npos);
  EXPECT_NE(world.setParameters({.moveClamp = -1}).find("moveClamp"), std::string::npos);
  const std::vector<TileEdit> edits{{{0, 0}, Tile::empty}, {{3, 0}, Tile::solid}};
  EXPECT_NE(world.setTiles(edits).find("outside"), std::string::npos);
  EXPECT_NE(world.setLevel(parseLevel("##").value.value()).find("no spawn"), std::string::npos);
  EXPECT_EQ(hash(world.state()), before);
  EXPECT_EQ(gridText(world.level()), "###\n#P#\n###\n");
  EXPECT_EQ(world.parameters().extentsX, Parameters{}.extentsX);
}

TEST(World, AShorterSavedStateLoadsWithTheRestAtTheirDefaults) {
  State state = Sketch().at(20, 1).state();
  state.events = 0xFFFF'FFFFU;
  state.carriedX = 3;
  const SavedState saved = save(state);
  EXPECT_EQ(load(saved).value().carriedX, 3);
  const State older = load(std::span(saved).first(39)).value();
  EXPECT_EQ(older.carriedX, 0);
  EXPECT_EQ(older.events, 0xFFFF'FFFFU);
  EXPECT_FALSE(load(std::span(saved).first(38)));
}

TEST(World, ALoweredBoxKeepsItsFeetAndGoesUnderWhatAStandingOneCannot) {
  World world = Sketch().fill(22, 2, 30, 2).at(20, 1, {.crouch = true, .extentsX = 0.5, .extentsY = 0.65});
  const State low = world.state();
  hold(world, right, 60);
  EXPECT_EQ(world.state().x, 21.5);
  hold(world, {.x = 1, .y = -1}, 60);
  EXPECT_GT(world.state().x, 24);
  EXPECT_EQ(world.state().y, low.y);
}

TEST(World, ABoxThatGrowsMovesToTheNearestFreePlace) {
  World world = Sketch().fill(10, 1, 10, 9).at(9.5, 1);
  EXPECT_EQ(world.setParameters({.extentsX = 1, .extentsY = 1}), "");
  EXPECT_EQ(world.state().x, 9);
  EXPECT_EQ(world.state().y, 2);
}

TEST(World, ABoxThatGrowsAboveTheLevelStaysThere) {
  World world = Sketch().at(20, 100);
  hold(world, left, 150);
  const double height = feetOf(world);
  EXPECT_EQ(world.setParameters({.extentsX = 1, .extentsY = 0.65}), "");
  EXPECT_EQ(world.state().x, 1);
  EXPECT_EQ(feetOf(world), height);
}

TEST(World, ABoxThatIsBuriedRespawns) {
  World world = Sketch().at(5, 1);
  hold(world, right, 200);
  std::vector<TileEdit> edits(1200);
  for (int cell = 0; cell < 1200; ++cell) edits[cell] = {{20 + cell % 60, cell / 60}, Tile::solid};
  EXPECT_EQ(world.setTiles(edits), "");
  EXPECT_EQ(world.state().x, 5);
}

TEST(World, ARestoredStateRunsTheSame) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const property::Case run = property::randomCase(seed, seed % 4 == 0 ? Mover::stepped : Mover::swept);
    Result<World> first = World::create(parseLevel(run.levelText()).value.value(), run.parameters);
    if (!first.value) continue;
    World second = *first.value;
    for (const FrameInput& input : run.inputs) {
      second.restore(load(save(first.value->state())).value());
      first.value->step(input);
      second.step(input);
      ASSERT_EQ(hash(second.state()), hash(first.value->state()));
    }
  }
}

TEST(World, StepsAllocateNothing) {
#ifndef COYOTE_SANITIZED
  GTEST_SKIP() << "counting allocations needs ASan";
#else
  static int allocations = 0;
  __sanitizer_install_malloc_and_free_hooks([](const volatile void*, std::size_t) { ++allocations; },
                                            [](const volatile void*) {});
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const property::Case run = property::randomCase(seed, seed % 4 == 0 ? Mover::stepped : Mover::swept);
    Result<World> world = World::create(parseLevel(run.levelText()).value.value(), run.parameters);
    NamedModifiers modifiers;
    ASSERT_EQ(modifiers.add("slow", {.scale = {{"moveClamp", 0.5}}}), "");
    ASSERT_GT(allocations, 0);
    allocations = 0;
    for (const FrameInput& input : run.inputs) {
      if (world.value) world.value->step(input);
    }
    for (const FrameInput& input : run.inputs) {
      Overrides overrides{.modifiers = modifiers.all(), .isSuspended = input.dashDown};
      if (input.x != 0) overrides.drive = motor::Drive{{input.x * 30, input.y * 30}, input.run, input.grab};
      if (world.value) world.value->step(input, overrides);
    }
    ASSERT_EQ(allocations, 0);
  }
#endif
}

}  // namespace coyote::test
