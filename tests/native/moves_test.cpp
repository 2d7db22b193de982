// The extra moves, ladders and pushes.
#include "fixtures.hpp"

namespace coyote::test {
namespace {

constexpr FrameInput up{.y = 1};
constexpr FrameInput down{.y = -1};
constexpr FrameInput climbUp{.x = 1, .y = 1, .grab = true};

Parameters game(const char* name) { return findPreset(name)->parameters; }
Sketch ladder() { return Sketch().fill(10, 1, 10, 6, 'H'); }
Sketch cliff(int top) { return Sketch().fill(11, 1, 20, top); }

}  // namespace

TEST(Ladder, ItIsClimbedToATopThatIsStoodOnAndLeftByDown) {
  for (const int rate : tickRates) {
    World world = ladder().at(10.2, 1, {.tickRate = rate});
    EXPECT_NE(hold(world, up, 2 * rate) & event::tookLadder, 0U);
    EXPECT_TRUE(world.state().grounded && world.state().mode == Mode::free);
    EXPECT_NEAR(feetOf(world), 7, onGrid);
    EXPECT_NEAR(world.state().x, 10.5, onGrid);
    hold(world, down, rate / 3);
    hold(world, {}, rate);
    EXPECT_NEAR(feetOf(world), 4, 0.1);
    hold(world, down, rate);
    EXPECT_TRUE(world.state().grounded && world.state().mode == Mode::free);
  }
}

TEST(Ladder, ABoxOneTileWideGoesDownAHoleInTheFloor) {
  World world = ladder().fill(5, 6, 9, 6).fill(11, 6, 15, 6).at(10.8, 7, game("mega-man"));
  hold(world, down, 200);
  EXPECT_NEAR(feetOf(world), 1, onGrid);
}

TEST(Ladder, JumpLeavesItOrLetsGo) {
  for (const char* name : {"default", "mega-man"}) {
    World world = ladder().at(10.5, 3, game(name));
    hold(world, up, 2);
    EXPECT_EQ(world.step({.y = 1, .jumpDown = true}) & event::anyJump, event::ladderJump);
    EXPECT_EQ(world.state().vy, world.parameters().jumpHeight * world.parameters().ladderJump);
    EXPECT_EQ(hold(world, up, 10) & event::tookLadder, 0U);
  }
}

TEST(Climb, ItHopsOverTheTopAndStandsThere) {
  for (const int rate : tickRates) {
    World world = cliff(6).at(9, 1, {.wallClimb = true, .tickRate = rate});
    holdUntil(world, climbUp, [](const State& state) { return state.mode == Mode::climb; });
    EXPECT_NE(hold(world, {.y = 1, .grab = true}, 2 * rate) & event::hoppedOver, 0U);
    EXPECT_NEAR(feetOf(world), 7, onGrid) << rate;
    EXPECT_EQ(world.state().staminaUsed, 0);
  }
}

TEST(Climb, ATiredClimberLetsGoUntilTheGround) {
  World world = cliff(23).at(10.5, 1, game("celeste"));
  holdUntil(world, climbUp, [](const State& state) { return (state.events & event::tired) != 0; });
  holdUntil(world, climbUp, [](const State& state) { return state.mode == Mode::climb; });
  EXPECT_LT(feetOf(world), 1.1);
}

TEST(Climb, AJumpGoesUpTheWallUnlessItIsAway) {
  World world = cliff(23).at(10.5, 5, game("celeste"));
  hold(world, climbUp, 10);
  EXPECT_EQ(World(world).step({.x = -1, .jumpDown = true, .grab = true}) & event::anyJump, event::wallJump);
  const double used = world.state().staminaUsed;
  EXPECT_EQ(world.step({.jumpDown = true, .grab = true}) & event::anyJump, event::climbJump);
  EXPECT_NEAR(world.state().staminaUsed - used, 0.605, 0.02);
}

TEST(Climb, AClimberGoesAlongWithAMovingWall) {
  World world = Sketch().platform("solid 2x6 at 11,4 to 30,12 speed 5").at(10.5, 6, game("celeste"));
  hold(world, {.x = 1, .grab = true}, 5);
  hold(world, {.grab = true}, 400);
  EXPECT_EQ(world.state().mode, Mode::climb);
}

TEST(Crouch, ItNeverStandsUpIntoACeilingAndCanAlwaysCreepOut) {
  World world = Sketch().fill(20, 2, 24, 2).at(5, 1, game("mario"));
  holdUntil(world, {.x = 1, .run = true}, [](const State& state) { return state.x > 18.5; });
  hold(world, down, 90);
  hold(world, {}, 10);
  EXPECT_GT(world.state().x, 21);
  EXPECT_GT(world.state().lowered, 0);
  EXPECT_FALSE(overlaps(world));
  holdUntil(world, right, [](const State& state) { return state.lowered == 0; });
  EXPECT_GE(world.state().x - world.parameters().extentsX, 25);
  EXPECT_NEAR(feetOf(world), 1, onGrid);
}

TEST(Walls, AStickHoldsForItsTimeWhenPullingAway) {
  World world = cliff(23).at(10.5, 20, game("meat-boy"));
  hold(world, right, 3);
  hold(world, {}, 5);
  EXPECT_EQ(holdUntil(world, left, [](const State& state) { return !state.wall.sliding; }), 12);
}

TEST(Dash, ABufferedPressWaitsForTheCooldown) {
  for (const double buffer : {0.0, 0.1}) {
    World world = Sketch().at(5, 1, {.dashBuffer = buffer});
    world.step({.dashDown = true});
    holdUntil(world, {}, [](const State& state) { return state.nextDash.cooldownTicksLeft == 4; });
    world.step({.dashDown = true});
    EXPECT_EQ((hold(world, {}, 10) & event::dashed) != 0, buffer > 0);
  }
}

TEST(Slopes, AHillGivesSpeedThatCoastingKeepsAndASteepOneIsSlippedDown) {
  Sketch hill(120, 30);
  for (int y = 1; y < 25; ++y) hill.fill(0, y, 30 - y, y).put(31 - y, y, "\\");
  World world = hill.at(10, 22.6, game("sonic"));
  holdUntil(world, {}, [](const State& state) { return state.x > 33; });
  EXPECT_GT(world.state().vx, world.parameters().moveClamp);

  World climber = hill.at(33, 1, game("sonic"));
  hold(climber, left, 600);
  EXPECT_LT(feetOf(climber), 3);
}

TEST(Slopes, AJumpLeavesAtRightAngles) {
  Sketch hill;
  for (int y = 1; y < 9; ++y) hill.put(2 * y, y, "12").fill(2 * y + 2, y, 30, y);
  World world = hill.at(8, 6, game("sonic"));
  holdUntil(world, {}, isGrounded);
  world.step(press);
  world.step({});
  EXPECT_NEAR(world.state().vx / world.state().vy, -0.5, 1e-9);
}

TEST(Push, ItEndsAClimbAndIsNotSteeredOrCutAway) {
  World world = ladder().at(10.5, 3, game("mega-man"));
  hold(world, up, 2);
  hold(world, {}, 1);
  ASSERT_EQ(world.push({-4, 10}), "");
  hold(world, {.x = 1, .y = 1}, 5);
  EXPECT_EQ(world.state().mode, Mode::free);
  EXPECT_EQ(world.state().vx, -4);
  EXPECT_NEAR(world.state().vy, 10 - 5 * 56.25 / 60, 1e-9);
}

TEST(Extras, TheSteppedMoverGoesWithoutThoseThatNeedContactAndSaysSo) {
  Parameters parameters = game("celeste");
  parameters.mover = Mover::stepped;
  World world = ladder().fill(11, 1, 12, 9).at(10.5, 1, parameters);
  EXPECT_EQ(hold(world, climbUp, 30) & (event::grabbedWall | event::tookLadder), 0U);
  for (const char* key : {"wallClimb", "stamina", "crouch", "ladderUpSpeed", "slopePhysics"})
    EXPECT_EQ(whyIdle(findParameter(key)->need, parameters, world.level()), "Only the swept mover uses this.") << key;
}

}  // namespace coyote::test
